-- +goose Up
ALTER TABLE cinemas
    -- [{name, percent, applies_to}]
    ADD taxes                  jsonb NOT NULL DEFAULT '[]',
    ADD prices_include_tax     boolean NOT NULL DEFAULT true,
    ADD booking_fee            bigint NOT NULL DEFAULT 0 CONSTRAINT booking_fee_not_negative CHECK (booking_fee >= 0),
    ADD booking_fee_refundable boolean NOT NULL DEFAULT true;

-- bill.Charges
CREATE FUNCTION charges(c cinemas) RETURNS jsonb LANGUAGE sql STABLE
    RETURN jsonb_build_object('taxes', c.taxes, 'tax_added', NOT c.prices_include_tax, 'booking_fee', c.booking_fee);

CREATE OR REPLACE FUNCTION refund_terms(c cinemas) RETURNS jsonb LANGUAGE sql STABLE
    RETURN jsonb_build_object('free_minutes', c.free_refund_minutes, 'last_minutes', c.last_refund_minutes, 'fee', c.refund_fee,
                              'keeps_booking_fee', NOT c.booking_fee_refundable);

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE 'a row of % never changes', TG_TABLE_NAME;
END $$;
-- +goose StatementEnd

-- What a booking charges for, as its hold priced it.
CREATE TABLE lines (
    booking_id text NOT NULL,
    position   integer NOT NULL,
    kind       text NOT NULL CONSTRAINT line_kind_known CHECK (kind IN ('ticket', 'fee', 'gift_card', 'rounding')),
    -- The number of the ticket that it is for, which is the place of that ticket's seat in bookings.seats.
    ticket     integer,
    type       text,
    seat_kind  text,
    category   text,
    price      bigint NOT NULL,
    discount   bigint NOT NULL DEFAULT 0,
    -- What the buyer pays, and the part of that which is tax.
    amount     bigint NOT NULL,
    tax        bigint NOT NULL DEFAULT 0,
    -- [{name, percent, amount}], or NULL where no rate applies.
    taxes      jsonb,
    CONSTRAINT tax_is_included_or_added CHECK (amount IN (price - discount, price - discount + tax)),
    CONSTRAINT only_rounding_is_negative CHECK (amount >= 0 OR kind = 'rounding')
);
INSERT INTO lines (booking_id, position, kind, ticket, type, seat_kind, category, price, discount, amount)
SELECT b.id, n, 'ticket', n, i.type, i.kind, i.category, i.price + coalesce(i.discount, 0), coalesce(i.discount, 0), i.price
FROM bookings b, jsonb_array_elements(b.items) WITH ORDINALITY AS items (item, n),
     jsonb_to_record(item) AS i (type text, kind text, category text, price bigint, discount bigint);
-- Keys that come after the rows check them all in one pass.
ALTER TABLE lines ADD PRIMARY KEY (booking_id, position), ADD FOREIGN KEY (booking_id) REFERENCES bookings;

-- What a refund gave back of each line.
CREATE TABLE refund_lines (
    refund_id  text NOT NULL REFERENCES refunds,
    booking_id text NOT NULL,
    position   integer NOT NULL,
    amount     bigint NOT NULL,
    tax        bigint NOT NULL DEFAULT 0,
    taxes      jsonb,
    PRIMARY KEY (refund_id, position),
    FOREIGN KEY (booking_id, position) REFERENCES lines
);

ALTER TABLE tickets ADD number integer;
-- Building the indexes again is quicker than entering every row in them.
CREATE TEMPORARY TABLE put_off ON COMMIT DROP AS
SELECT indexname, indexdef FROM pg_indexes
WHERE (schemaname, tablename) = (current_schema(), 'tickets') AND indexname NOT IN (SELECT conname FROM pg_constraint);
DO $$ BEGIN EXECUTE (SELECT string_agg(format('DROP INDEX %I', indexname), ';') FROM put_off); END $$;
UPDATE tickets t SET number = array_position(b.seats, t.seat) FROM bookings b WHERE b.id = t.booking_id;
DO $$ BEGIN EXECUTE (SELECT string_agg(indexdef, ';') FROM put_off); END $$;

INSERT INTO refund_lines (refund_id, booking_id, position, amount)
SELECT t.refund_id, t.booking_id, l.position, t.price FROM tickets t JOIN lines l ON (l.booking_id, l.ticket) = (t.booking_id, t.number)
WHERE t.refund_id IS NOT NULL;

CREATE INDEX refund_lines_by_line ON refund_lines (booking_id, position);
CREATE TRIGGER frozen BEFORE UPDATE ON lines FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE ON refund_lines FOR EACH ROW EXECUTE FUNCTION refuse_change();

ALTER TABLE bookings DROP items;
