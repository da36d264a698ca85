-- +goose Up
-- The customer's inbox, and the outbox for mail and the outgoing webhook. A
-- message is written in the transaction of the change that it tells of.
CREATE TABLE messages (
    id           text PRIMARY KEY DEFAULT replace(gen_random_uuid()::text, '-', ''),
    kind         text NOT NULL,
    -- A message belongs to a booking, and so to whoever owns that, or else to a user.
    booking_id   text REFERENCES bookings,
    user_id      text REFERENCES users,
    data         jsonb NOT NULL DEFAULT '{}',
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    read_at      timestamptz,
    -- Set once every channel has taken it or given up.
    delivered_at timestamptz,
    -- No other delivery is started until then.
    adopt_after  timestamptz,
    CONSTRAINT message_has_one_owner CHECK ((booking_id IS NULL) <> (user_id IS NULL))
);
CREATE INDEX messages_by_booking ON messages (booking_id);
CREATE INDEX messages_undelivered ON messages (booking_id) WHERE delivered_at IS NULL;
