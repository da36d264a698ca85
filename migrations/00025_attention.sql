-- +goose Up
-- Everything that needs a person. The API lists it, and each workflow copies its own
-- booking's rows into NeedsAttention. The cause is in English, and the code lets a page word it.
-- booking_id is NULL for what concerns no booking.
CREATE VIEW attention AS
    SELECT booking_id, 'refund' AS kind, id AS subject_id, coalesce(trouble_code, 'provider_refuses') AS code, trouble AS cause, attention_at AS since
    FROM refunds WHERE status <> 'succeeded' AND attention_at <= now()
UNION ALL
    SELECT booking_id, 'payment', id, coalesce(trouble_code, 'provider_refuses'), trouble, attention_at
    FROM payments WHERE attention_at <= now()
UNION ALL
    SELECT booking_id, 'reversal', id,
           CASE WHEN outcome = 'inquiry' THEN 'inquiry' WHEN outcome = 'won' THEN 'dispute_won' WHEN kind = 'dispute' THEN 'dispute' ELSE 'refund_at_provider' END,
           CASE outcome WHEN 'inquiry' THEN format('The bank has a question about the payment (%s). No money has moved.', ref)
                        WHEN 'won' THEN format('A dispute was won (%s), after a refund was settled by hand. The customer may be owed that money again.', ref)
                        ELSE format('A %s was made at the provider (%s).', kind, ref) END, created_at
    FROM reversals WHERE status = 'open'
UNION ALL
    SELECT NULL, 'restored', database_id, 'restored',
           'This database is a restore or a copy, so it lacks whatever happened after its backup. It sells and refunds nothing until '
           'an admin for all cinemas has checked the lost sales, refunds and changes of staff, and has resumed it.',
           CASE WHEN resumed_at IS NULL AND restored_at IS NOT NULL THEN restored_at ELSE now() END
    FROM installation WHERE awaits_resume()
UNION ALL
    SELECT NULL, 'unknown_payment', id, 'unknown_payment',
           format('The payment %s was made at %s, and this database has no booking for it. Find it there, then refund it or give the customer their seats.',
                  ref, provider), found_at
    FROM unknown_payments WHERE resolved_at IS NULL
UNION ALL
    -- This cause can quote an address, so no workflow copies it.
    SELECT m.booking_id, 'message', m.id, CASE WHEN bool_or(d.status = 'failed') THEN 'message_given_up' ELSE 'message_failing' END,
           string_agg(rtrim(format('The %s %s. %s', d.channel, CASE d.status WHEN 'failed' THEN 'was given up' ELSE 'is still being tried' END, d.reason)), ' ' ORDER BY d.channel),
           min(d.attention_at)
    FROM deliveries d JOIN messages m ON m.id = d.message_id WHERE d.attention_at <= now() GROUP BY m.booking_id, m.id
UNION ALL
    -- Only a worker sets attention_at, so this is what shows that there is none.
    SELECT booking_id, 'overdue', booking_id, 'no_worker', what || ': no worker seems to be running.', since FROM (
        SELECT id AS booking_id, 'The hold is long past its deadline' AS what, expires_at AS since FROM bookings WHERE status = 'held'
        UNION ALL
        SELECT booking_id, 'A refund has not been sent', created_at FROM refunds
        WHERE status = 'pending' AND attention_at IS NULL AND NOT awaits_resume()
        UNION ALL
        SELECT b.id, 'The show is cancelled and the booking not refunded', s.cancelled_at
        FROM shows s JOIN bookings b ON b.show_id = s.id WHERE s.status = 'cancelled' AND b.status = 'confirmed'
    ) waiting WHERE since < now() - interval '20 minutes'
UNION ALL
    SELECT t.booking_id, 'door', t.id, (array_agg(c.code ORDER BY c.admitted_at))[1],
           string_agg(format('%s let someone in offline with the ticket for %s, %s.', coalesce(nullif(actor_name(c.user_id), ''), 'A door'), t.seat,
                             CASE c.code WHEN 'admitted_twice' THEN 'which another scan has admitted too'
                                         WHEN 'admitted_void' THEN 'which was refunded or whose show was cancelled'
                                         WHEN 'admitted_old_code' THEN 'by a code that has been replaced'
                                         ELSE 'which is for another show or time' END), ' ' ORDER BY c.admitted_at),
           min(c.admitted_at)
    FROM door_conflicts c JOIN tickets t ON t.id = c.ticket_id WHERE c.resolved_at IS NULL GROUP BY t.id;
