-- +goose Up
-- What a point pays for, in the minor unit. With 0, points can't be spent.
ALTER TABLE cinemas ADD point_value bigint NOT NULL DEFAULT 0 CONSTRAINT point_value_not_negative CHECK (point_value >= 0);

-- A gift card's money, or a member's points.
CREATE TABLE accounts (
    id         text PRIMARY KEY,
    kind       text NOT NULL CONSTRAINT account_kind_known CHECK (kind IN ('gift_card', 'points')),
    cinema_id  text NOT NULL REFERENCES cinemas,
    currency   text NOT NULL,
    member_id  text REFERENCES users,
    balance    bigint NOT NULL DEFAULT 0 CONSTRAINT balance_not_negative CHECK (balance >= 0),
    frozen_at  timestamptz,
    expires_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (member_id, cinema_id),
    CONSTRAINT only_points_have_a_member CHECK (member_id IS NULL OR kind = 'points')
);

-- Each change of a balance, with the balance that it left.
CREATE TABLE entries (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id text NOT NULL REFERENCES accounts,
    kind       text NOT NULL,
    units      bigint NOT NULL,
    balance    bigint NOT NULL,
    booking_id text REFERENCES bookings,
    refund_id  text REFERENCES refunds,
    note       text NOT NULL DEFAULT '',
    actor_id   text DEFAULT nullif(current_setting('usher.actor', true), ''),
    at         timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX entries_by_account ON entries (account_id, id);
CREATE INDEX entries_by_booking ON entries (booking_id) WHERE booking_id IS NOT NULL;
CREATE TRIGGER frozen BEFORE UPDATE ON entries FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- What pays for a booking's lines. A balance's tender is written by the hold, and reserves the balance while
-- that is live. The tender of the booking's own payment is written when it is confirmed, under the payment's id.
CREATE TABLE tenders (
    id             text PRIMARY KEY,
    booking_id     text NOT NULL,
    source         text NOT NULL CONSTRAINT tender_source_known CHECK (source IN ('payment', 'gift_card', 'points')),
    amount         bigint NOT NULL CONSTRAINT tender_has_value CHECK (amount > 0),
    points         bigint NOT NULL DEFAULT 0,
    payment_id     text,
    account_id     text REFERENCES accounts,
    -- Value from an exchanged booking remembers where it first came from, and takes nothing more from there.
    from_tender_id text REFERENCES tenders,
    CONSTRAINT tender_has_one_source CHECK ((payment_id IS NOT NULL) = (source = 'payment') AND num_nonnulls(payment_id, account_id) = 1)
);
INSERT INTO tenders (id, booking_id, source, amount, payment_id)
SELECT id, booking_id, 'payment', paid_amount, id FROM payments WHERE assigned_to = 'tickets' AND paid_amount > 0;
-- Keys that come after the rows check them all in one pass.
ALTER TABLE tenders ADD FOREIGN KEY (booking_id) REFERENCES bookings, ADD FOREIGN KEY (payment_id) REFERENCES payments;
CREATE INDEX tenders_by_booking ON tenders (booking_id);
CREATE INDEX tenders_by_account ON tenders (account_id) WHERE account_id IS NOT NULL;
CREATE INDEX tenders_passed_on ON tenders (from_tender_id) WHERE from_tender_id IS NOT NULL;
CREATE TRIGGER frozen BEFORE UPDATE ON tenders FOR EACH ROW EXECUTE FUNCTION refuse_change();

-- The part of the total that balances and exchanged tickets pay. The rest is due.
ALTER TABLE bookings ADD covered bigint NOT NULL DEFAULT 0 CONSTRAINT covered_within_total CHECK (covered >= 0 AND covered <= total);

-- What live holds have reserved of an account, other than one booking's.
-- +goose StatementBegin
CREATE FUNCTION reserved(account text, other_than_booking text, at timestamptz) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT coalesce(sum(CASE t.source WHEN 'points' THEN t.points ELSE t.amount END), 0) FROM tenders t JOIN bookings b ON b.id = t.booking_id
            WHERE t.account_id = account AND t.from_tender_id IS NULL AND b.id <> other_than_booking AND b.status = 'held' AND booking_is_live(b, at));
END $$;
-- +goose StatementEnd

-- What a booking can take from an account. The answer lasts only under the account's lock.
CREATE FUNCTION spendable(a accounts, booking text, at timestamptz) RETURNS bigint LANGUAGE sql STABLE
    RETURN CASE WHEN a.frozen_at IS NOT NULL OR a.expires_at <= at THEN 0 ELSE greatest(a.balance - reserved(a.id, booking, at), 0) END;

-- A refund has a row for each tender that it goes back to. One row is its head, which has the seats, the fees
-- and the lines. A part that goes to a payment belongs to that payment's booking, whose workflow pays it.
ALTER TABLE refunds
    ADD part_of     text REFERENCES refunds DEFERRABLE INITIALLY DEFERRED,
    -- NULL for money that bought nothing, and for a head that moves none.
    ADD tender_id   text REFERENCES tenders,
    ADD account_id  text REFERENCES accounts,
    ADD points      bigint NOT NULL DEFAULT 0,
    -- The booking fees of its tickets that were kept. Their lines stay sold.
    ADD booking_fee bigint NOT NULL DEFAULT 0,
    -- The value of its lines that went to another booking, in an exchange.
    ADD passed_on   bigint NOT NULL DEFAULT 0,
    DROP CONSTRAINT money_goes_back_to_a_payment,
    ADD CONSTRAINT money_goes_back_to_one_place CHECK (num_nonnulls(payment_id, account_id) = 1 OR amount = 0);
CREATE INDEX refund_parts ON refunds (part_of) WHERE part_of IS NOT NULL;
CREATE INDEX refunds_by_tender ON refunds (tender_id) WHERE tender_id IS NOT NULL;

-- Each refund with its parts added up. Of their statuses the worst comes first in the alphabet.
CREATE VIEW whole_refunds AS
    SELECT head.id, head.booking_id, head.seats, head.reason, head.created_at,
           head.fee + head.booking_fee AS fee, head.booking_fee, head.passed_on, whole.*
    FROM refunds head, LATERAL (
        SELECT sum(amount)::bigint AS amount, coalesce(sum(amount) FILTER (WHERE status <> 'succeeded'), 0)::bigint AS owed,
               min(status) AS status, sum(changes) AS changes,
               jsonb_agg(jsonb_build_object(
                   'id', id, 'booking_id', booking_id, 'amount', amount, 'points', points, 'status', status,
                   'to', coalesce((SELECT kind FROM accounts WHERE id = account_id), 'payment')) ORDER BY account_id, id) FILTER (WHERE amount > 0) AS parts
        FROM refunds WHERE id = head.id OR part_of = head.id) whole
    WHERE head.part_of IS NULL;

-- +goose StatementBegin
CREATE FUNCTION announce_whole_refund() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('usher', 'booking:' || booking_id) FROM refunds WHERE id = NEW.part_of;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER announce AFTER UPDATE OF status ON refunds FOR EACH ROW WHEN (NEW.part_of IS NOT NULL) EXECUTE FUNCTION announce_whole_refund();

UPDATE refunds r SET tender_id = t.id FROM tenders t WHERE t.id = r.payment_id AND r.amount > 0;
