export async function claimEvent(db, id) {
  const { rowCount } = await db.query('INSERT INTO payment_events (id) VALUES ($1) ON CONFLICT DO NOTHING', [id]);
  return rowCount === 1;
}

export async function releaseEvent(db, id) {
  await db.query('DELETE FROM payment_events WHERE id = $1', [id]);
}
