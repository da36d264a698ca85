-- +goose Up
-- Cash is rounded to this, in the minor unit. With 0 it is exact.
ALTER TABLE cinemas ADD smallest_coin bigint NOT NULL DEFAULT 0 CONSTRAINT smallest_coin_not_negative CHECK (smallest_coin >= 0);

-- One cashier's drawer, from its float to its count.
CREATE TABLE shifts (
    id            text PRIMARY KEY,
    cinema_id     text NOT NULL REFERENCES cinemas,
    cashier_id    text NOT NULL REFERENCES users,
    currency      text NOT NULL,
    opening_float bigint NOT NULL CONSTRAINT float_not_negative CHECK (opening_float >= 0),
    opened_at     timestamptz NOT NULL DEFAULT clock_timestamp(),
    closed_at     timestamptz,
    closed_by     text REFERENCES users,
    expected_cash bigint,
    counted_cash  bigint,
    expected_card bigint,
    -- NULL where nobody gave the card terminal's total.
    counted_card  bigint,
    note          text NOT NULL DEFAULT '',
    -- shift_seal, as it was at the close.
    seal          text,
    CONSTRAINT closed_shift_is_counted CHECK (num_nonnulls(closed_at, closed_by, expected_cash, counted_cash, expected_card, seal) IN (0, 6))
);
CREATE UNIQUE INDEX one_open_shift_a_cashier ON shifts (cashier_id, cinema_id) WHERE closed_at IS NULL;
CREATE INDEX shifts_by_cinema ON shifts (cinema_id, opened_at, id);

-- A digest of what a closing report says, by which the audit sees that a row was edited.
CREATE FUNCTION shift_seal(s shifts) RETURNS text LANGUAGE sql STABLE
    RETURN encode(sha256(convert_to(jsonb_build_array(
        s.cinema_id, s.cashier_id, s.currency, s.opening_float, extract(epoch FROM s.opened_at), extract(epoch FROM s.closed_at), s.closed_by,
        s.expected_cash, s.counted_cash, s.expected_card, s.counted_card, s.note)::text, 'UTF8')), 'hex');

-- +goose StatementBegin
CREATE FUNCTION seal_shift() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.seal := shift_seal(NEW);
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER seal BEFORE UPDATE ON shifts FOR EACH ROW WHEN (OLD.closed_at IS NULL AND NEW.closed_at IS NOT NULL) EXECUTE FUNCTION seal_shift();
CREATE TRIGGER frozen BEFORE UPDATE ON shifts FOR EACH ROW WHEN (OLD.closed_at IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- Cash that was put into a drawer or, when negative, taken out of it.
CREATE TABLE movements (
    id       text PRIMARY KEY,
    shift_id text NOT NULL REFERENCES shifts ON DELETE CASCADE,
    amount   bigint NOT NULL CONSTRAINT movement_has_value CHECK (amount <> 0),
    reason   text NOT NULL,
    made_by  text NOT NULL REFERENCES users,
    at       timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX movements_by_shift ON movements (shift_id);
CREATE TRIGGER frozen BEFORE UPDATE ON movements FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- +goose StatementBegin
-- Notes and reasons stay out of the feed, since they may name people.
CREATE FUNCTION log_shift() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data) VALUES (CASE TG_OP WHEN 'INSERT' THEN 'shift.opened' ELSE 'shift.closed' END, NEW.cinema_id,
        jsonb_strip_nulls(jsonb_build_object(
            'id', NEW.id, 'cashier_id', NEW.cashier_id, 'currency', NEW.currency, 'float', NEW.opening_float,
            'expected', NEW.expected_cash, 'counted', NEW.counted_cash, 'expected_card', NEW.expected_card, 'counted_card', NEW.counted_card)));
    RETURN NULL;
END $$;

CREATE FUNCTION log_movement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT 'shift.cash_moved', cinema_id, jsonb_build_object('id', id, 'cashier_id', cashier_id, 'currency', currency, 'amount', NEW.amount)
    FROM shifts WHERE id = NEW.shift_id;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER log AFTER INSERT OR UPDATE OF closed_at ON shifts FOR EACH ROW EXECUTE FUNCTION log_shift();
CREATE TRIGGER log AFTER INSERT ON movements FOR EACH ROW EXECUTE FUNCTION log_movement();

-- Who took a payment in person or paid one back, and in which shift, if they had one open.
-- A refund that was settled before these were kept names nobody.
ALTER TABLE payments ADD taken_by text, ADD shift_id text REFERENCES shifts ON DELETE SET NULL;
ALTER TABLE refunds ADD paid_by text, ADD shift_id text REFERENCES shifts ON DELETE SET NULL;
UPDATE payments p SET taken_by = b.seller_id FROM bookings b WHERE b.id = p.booking_id AND b.seller_id IS NOT NULL;
CREATE INDEX payments_by_shift ON payments (shift_id) WHERE shift_id IS NOT NULL;
CREATE INDEX refunds_by_shift ON refunds (shift_id) WHERE shift_id IS NOT NULL;

-- All that went into a shift's drawer or card terminal, and, as negative amounts, out.
CREATE VIEW shift_entries AS
    SELECT shift_id, id, 'sale' AS kind, terms->>'method' AS tender, paid_amount AS amount, paid_at AS at, booking_id, '' AS reason, taken_by AS made_by
    FROM payments WHERE shift_id IS NOT NULL
UNION ALL
    SELECT r.shift_id, r.id, 'pay_out', p.terms->>'method', -r.amount, r.finished_at, r.booking_id, '', r.paid_by
    FROM refunds r JOIN payments p ON p.id = r.payment_id WHERE r.shift_id IS NOT NULL
UNION ALL
    SELECT shift_id, id, 'movement', 'cash', amount, at, NULL, reason, made_by FROM movements;
