-- +goose Up
-- NOT VALID spares the rows that are there, which someone may have edited by hand. It doesn't
-- spare a row that is updated, so these come after every migration that fills a column.
ALTER TABLE bookings
    -- A cashier may take the difference for a booking that stays its customer's.
    ADD CONSTRAINT bought_online_or_sold CHECK (
        CASE channel WHEN 'online' THEN customer_id IS NOT NULL AND (seller_id IS NULL OR replaces_id IS NOT NULL) ELSE seller_id IS NOT NULL END) NOT VALID,
    ADD CONSTRAINT ended_reason_known CHECK (ended_reason IN ('timeout', 'customer', 'staff', 'payment_failed', 'refunded', 'show_cancelled', 'exchanged')) NOT VALID,
    ADD CONSTRAINT only_a_timeout_expires CHECK ((status = 'expired') = (ended_reason = 'timeout')) NOT VALID,
    ADD CONSTRAINT held_booking_is_unpaid CHECK (status <> 'held' OR paid_at IS NULL) NOT VALID,
    ADD CONSTRAINT seats_are_of_a_show CHECK ((show_id IS NULL) = (seats = '{}')) NOT VALID,
    ADD CONSTRAINT gift_has_no_show CHECK ((show_id IS NULL) = (gift IS NOT NULL)) NOT VALID;
ALTER TABLE payments
    ADD CONSTRAINT last_word_has_its_time CHECK ((finished_at IS NOT NULL) = (status IN ('paid', 'closed'))) NOT VALID,
    ADD CONSTRAINT only_a_paid_payment_has_money CHECK (status = 'paid' OR paid_amount = 0 AND paid_at IS NULL) NOT VALID,
    ADD CONSTRAINT payment_not_negative CHECK (amount >= 0 AND paid_amount >= 0) NOT VALID;
ALTER TABLE refunds
    ADD CONSTRAINT refund_reason_known CHECK (reason IN (
        'late_payment', 'seats_released', 'surplus_payment', 'wrong_amount', 'show_ended', 'payment_reversed',
        'customer', 'staff', 'show_cancelled', 'show_moved', 'exchanged', 'goodwill')) NOT VALID,
    ADD CONSTRAINT refund_by_hand_is_paid CHECK (NOT by_hand OR status = 'succeeded') NOT VALID,
    ADD CONSTRAINT owed_refund_is_unfinished CHECK (status = 'succeeded' OR finished_at IS NULL) NOT VALID;
ALTER TABLE tickets
    ADD CONSTRAINT used_ticket_has_its_time CHECK (status = 'void' OR (used_at IS NOT NULL) = (status = 'used')) NOT VALID,
    ADD CONSTRAINT ticket_price_not_negative CHECK (price >= 0) NOT VALID;
ALTER TABLE reversals ADD CONSTRAINT reversal_kind_known CHECK (kind IN ('refund', 'dispute')) NOT VALID;
