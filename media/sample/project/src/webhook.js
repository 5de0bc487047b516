import { claimEvent, releaseEvent } from './events.js';
import { markPaid, refund } from './orders.js';

export async function handlePaymentWebhook(db, event) {
  if (event.type === 'payment.refunded') return refund(db, event.orderId, event.amountCents);

  const isFirstDelivery = await claimEvent(db, event.id);
  if (!isFirstDelivery) return { status: 200, duplicate: true };
  try {
    await markPaid(db, event.orderId, event.amountCents);
    return { status: 200 };
  } catch (error) {
    await releaseEvent(db, event.id);
    throw error;
  }
}
