-- +goose Up
-- What earns a member one point, in the minor unit. With 0, nothing does.
ALTER TABLE cinemas ADD spend_per_point bigint NOT NULL DEFAULT 0 CONSTRAINT spend_per_point_not_negative CHECK (spend_per_point >= 0);

ALTER TABLE bookings
    -- Whom the seller has named. Any other booking earns for its customer.
    ADD member_id       text REFERENCES users,
    -- The cinema's, at the time of the hold.
    ADD spend_per_point bigint NOT NULL DEFAULT 0,
    -- NULL until the reconciler has seen it after its show. From then on it only falls.
    ADD points_earned   bigint,
    -- The reconciler has yet to look at it, or to look again.
    ADD points_due      boolean NOT NULL DEFAULT false;
CREATE INDEX bookings_by_member ON bookings (member_id) WHERE member_id IS NOT NULL;
CREATE INDEX bookings_with_points_due ON bookings (show_id) WHERE points_due;
CREATE UNIQUE INDEX a_booking_earns_once ON entries (booking_id) WHERE kind = 'earned';

CREATE FUNCTION is_member(who text) RETURNS boolean LANGUAGE sql STABLE
    RETURN EXISTS (SELECT FROM users WHERE id = who AND num_nonnulls(email, sign_on_subject, external_id) > 0);

-- It names a member, and is no secret.
CREATE FUNCTION member_number(who text) RETURNS text LANGUAGE sql IMMUTABLE RETURN upper(left(md5(who), 12));
CREATE INDEX members_by_number ON users (member_number(id)) WHERE num_nonnulls(email, sign_on_subject, external_id) > 0;
CREATE INDEX named_customers_by_address ON users (contact_email) WHERE contact_email IS NOT NULL;

-- A member's consent to one sale at a counter that spends their points.
CREATE TABLE pay_codes (
    member_id  text PRIMARY KEY REFERENCES users,
    hash       bytea NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);

-- The points for what is left of a booking's tickets, less what points pay of them and what was lost at the provider.
CREATE FUNCTION points_warranted(b bookings) RETURNS bigint LANGUAGE sql STABLE
    RETURN CASE WHEN b.spend_per_point = 0 OR b.paid_at IS NULL OR EXISTS (SELECT FROM shows WHERE id = b.show_id AND status = 'cancelled') THEN 0 ELSE greatest(
        (SELECT coalesce(sum(l.amount - (SELECT coalesce(sum(r.amount), 0) FROM refund_lines r WHERE (r.booking_id, r.position) = (l.booking_id, l.position))), 0)
         FROM lines l WHERE l.booking_id = b.id AND l.kind = 'ticket')
      - (SELECT coalesce(sum(t.amount - (SELECT coalesce(sum(amount), 0) FROM refunds WHERE tender_id = t.id)
                                      - (SELECT coalesce(sum(n.amount), 0) FROM tenders n JOIN bookings later ON later.id = n.booking_id
                                         WHERE n.from_tender_id = t.id AND later.paid_at IS NOT NULL)), 0)
         FROM tenders t WHERE t.booking_id = b.id AND t.source = 'points')
      - (SELECT coalesce(sum(amount), 0) FROM reversals WHERE outcome = 'lost' AND payment_id IN (SELECT payment_id FROM tenders WHERE booking_id = b.id)),
        0)::bigint / b.spend_per_point END;

-- +goose StatementBegin
-- Whether being a member gets anyone anything at a cinema.
CREATE FUNCTION has_members(c cinemas) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN c.spend_per_point + c.point_value > 0 OR c.price_rules @> '[{"members_only": true}]'
        OR EXISTS (SELECT FROM campaigns WHERE cinema_id = c.id AND members_only AND retired_at IS NULL)
        OR EXISTS (SELECT FROM shows WHERE cinema_id = c.id AND ends_at > now() AND price_rules @> '[{"members_only": true}]');
END $$;

CREATE FUNCTION reckon_refunded_points() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE bookings SET points_due = true WHERE id = NEW.booking_id AND points_earned > 0 AND NOT points_due;
    RETURN NULL;
END $$;

-- A later booking with the payment's money is not locked, and may be earning at this moment. The update waits for that.
CREATE FUNCTION reckon_reversed_points() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE bookings b SET points_due = true WHERE id = ANY ((SELECT linked_bookings(NEW.booking_id))::text[]) AND spend_per_point > 0 AND paid_at IS NOT NULL
    AND EXISTS (SELECT FROM tenders WHERE booking_id = b.id AND payment_id = NEW.payment_id);
    RETURN NULL;
END $$;

CREATE FUNCTION log_points_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO events (type, cinema_id, data)
    SELECT 'points.' || NEW.kind, cinema_id, jsonb_strip_nulls(jsonb_build_object(
        'member_id', member_id, 'points', NEW.units, 'balance', NEW.balance, 'booking_id', NEW.booking_id))
    FROM accounts WHERE id = NEW.account_id AND kind = 'points';
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE INDEX shows_with_members_prices ON shows (cinema_id, ends_at) WHERE price_rules @> '[{"members_only": true}]';
CREATE TRIGGER reckon_points AFTER INSERT ON refund_lines FOR EACH ROW EXECUTE FUNCTION reckon_refunded_points();
CREATE TRIGGER reckon_points AFTER INSERT OR UPDATE OF outcome ON reversals FOR EACH ROW WHEN (NEW.outcome = 'lost') EXECUTE FUNCTION reckon_reversed_points();
CREATE TRIGGER log_points AFTER INSERT ON entries FOR EACH ROW EXECUTE FUNCTION log_points_entry();
