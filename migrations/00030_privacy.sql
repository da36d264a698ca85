-- +goose Up
-- When the account's holder showed that they read the mail of its address.
ALTER TABLE users ADD verified_at timestamptz;
ALTER TABLE tokens DROP CONSTRAINT purpose_known,
    ADD CONSTRAINT purpose_known CHECK (purpose IN ('session', 'link', 'reset', 'verify'));

-- When the contact was stored, and NULL once it is erased. The bookings that are here
-- already get the time of this migration, so an upgrade by itself erases nothing.
ALTER TABLE bookings ADD contact_since timestamptz DEFAULT now();
CREATE INDEX bookings_with_contact ON bookings (contact_since) WHERE contact_since IS NOT NULL;

-- A note by staff, less the addresses and the phone number of the booking's customer.
CREATE FUNCTION without_contact(note text, b bookings) RETURNS text LANGUAGE sql STABLE
    RETURN coalesce(regexp_replace(note, (
        SELECT string_agg(regexp_replace(part, '\W', '\\\&', 'g'), '|')
        FROM unnest(ARRAY[b.email, b.phone, (SELECT email FROM users WHERE id = b.customer_id)]) AS part WHERE part <> ''), '***', 'gi'), note);
