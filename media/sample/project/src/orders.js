export async function markPaid(db, orderId, amountCents) {
  await db.query('INSERT INTO ledger (order_id, amount_cents) VALUES ($1, $2)', [orderId, amountCents]);
}

export async function refund(db, orderId, amountCents) {
  await db.query('INSERT INTO ledger (order_id, amount_cents) VALUES ($1, $2)', [orderId, -amountCents]);
  return { status: 200 };
}
