-- +goose Up
-- Who sells, as receipts say it. Without a name, that is the cinema's.
ALTER TABLE cinemas
    ADD seller_name    text NOT NULL DEFAULT '',
    ADD seller_address text NOT NULL DEFAULT '',
    ADD tax_id         text NOT NULL DEFAULT '';

-- {name, address, tax_id} of the company that buys.
ALTER TABLE bookings ADD company jsonb;
CREATE TRIGGER count_company_change BEFORE UPDATE OF company ON bookings FOR EACH ROW
    WHEN (OLD.company IS DISTINCT FROM NEW.company) EXECUTE FUNCTION count_change();

-- What is here already gets no receipt, and the audit must not miss one.
ALTER TABLE bookings ADD before_receipts boolean NOT NULL DEFAULT true;
ALTER TABLE bookings ALTER before_receipts SET DEFAULT false;
ALTER TABLE refunds ADD before_receipts boolean NOT NULL DEFAULT true;
ALTER TABLE refunds ALTER before_receipts SET DEFAULT false;

-- A row and not a sequence, so that a transaction which fails gives its number back.
-- Neither table has a foreign key to the cinema, whose row comes first in the order of locks.
CREATE TABLE receipt_counters (
    cinema_id   text PRIMARY KEY,
    last_number bigint NOT NULL
);

CREATE TABLE receipts (
    cinema_id  text NOT NULL,
    number     bigint NOT NULL,
    booking_id text NOT NULL REFERENCES bookings,
    -- NULL for the sale.
    refund_id  text REFERENCES refunds,
    issued_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- When the sale was paid or the refund granted. Word of a payment can come much later.
    dated_at   timestamptz NOT NULL,
    total      bigint NOT NULL,
    tax        bigint NOT NULL,
    -- All else that it says, as the members of a receipt.Receipt.
    content    jsonb NOT NULL,
    PRIMARY KEY (cinema_id, number)
);
CREATE UNIQUE INDEX one_receipt_a_sale_or_refund ON receipts (booking_id, coalesce(refund_id, ''));
CREATE INDEX receipts_by_refund ON receipts (refund_id) WHERE refund_id IS NOT NULL;
CREATE INDEX receipts_by_time ON receipts (cinema_id, dated_at);
CREATE TRIGGER frozen BEFORE UPDATE ON receipts FOR EACH ROW EXECUTE FUNCTION refuse_change();
