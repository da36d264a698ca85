-- +goose Up
-- What a customer asked for, under the id that the booking will have. It keeps
-- personal data out of the workflow's input, and gives a retry its first answer.
CREATE TABLE booking_requests (
    id          text PRIMARY KEY,
    fingerprint text NOT NULL,
    -- NULL once the booking exists.
    request     jsonb,
    -- After this nobody waits for the answer, so a hold would win unseen.
    start_by    timestamptz NOT NULL,
    refusal     jsonb
);
CREATE INDEX requests_without_booking ON booking_requests (start_by) WHERE request IS NOT NULL;

CREATE TABLE bookings (
    id            text PRIMARY KEY,
    reference     text NOT NULL UNIQUE,
    customer_id   text NOT NULL REFERENCES users,
    show_id       text NOT NULL REFERENCES shows,
    -- At the counter the customer is the cashier.
    channel       text NOT NULL CONSTRAINT channel_known CHECK (channel IN ('online', 'counter')),
    status        text NOT NULL CONSTRAINT booking_status_known CHECK (status IN ('held', 'confirmed', 'expired', 'cancelled')),
    ended_reason  text,
    seats         text[] NOT NULL,
    items         jsonb NOT NULL,
    total         bigint NOT NULL CONSTRAINT total_not_negative CHECK (total >= 0),
    currency      text NOT NULL,
    promo_code_id text REFERENCES promo_codes,
    email         text NOT NULL DEFAULT '',
    phone         text NOT NULL DEFAULT '',
    language      text NOT NULL DEFAULT 'en',
    -- The current attempt to pay; NULL for a free booking made online.
    payment_id    text,
    created_at    timestamptz NOT NULL,
    expires_at    timestamptz NOT NULL,
    -- Set when tickets are issued, and kept when they are refunded.
    paid_at       timestamptz,
    ended_at      timestamptz,
    -- The reconciler leaves the booking alone until then.
    adopt_after   timestamptz,
    CONSTRAINT ended_booking_has_reason CHECK ((ended_reason IS NOT NULL) = (status IN ('expired', 'cancelled'))),
    CONSTRAINT confirmed_booking_is_paid CHECK (status <> 'confirmed' OR paid_at IS NOT NULL)
);
CREATE INDEX bookings_by_customer ON bookings (customer_id, created_at, id);
CREATE INDEX bookings_by_show ON bookings (show_id, created_at, id);
CREATE INDEX bookings_by_promo_code ON bookings (promo_code_id) WHERE promo_code_id IS NOT NULL;
-- The indexes of unfinished work, here and below, lead with what one booking's steps look for.
-- Ordered by time, they tempt the planner to read all of it at every step.
CREATE INDEX bookings_held ON bookings (customer_id) WHERE status = 'held';

CREATE TABLE payments (
    id              text PRIMARY KEY,
    booking_id      text NOT NULL REFERENCES bookings,
    provider        text NOT NULL,
    -- payment.Terms. At the counter its method is the tender.
    terms           jsonb NOT NULL,
    description     text NOT NULL,
    amount          bigint NOT NULL,
    currency        text NOT NULL,
    status          text NOT NULL DEFAULT 'creating'
        CONSTRAINT payment_status_known CHECK (status IN ('creating', 'open', 'processing', 'paid', 'closed')),
    provider_ref    text NOT NULL DEFAULT '',
    transaction_ref text NOT NULL DEFAULT '',
    action          jsonb,
    -- What the provider says it took, and when.
    paid_amount     bigint NOT NULL DEFAULT 0,
    paid_currency   text NOT NULL DEFAULT '',
    paid_at         timestamptz,
    -- Decided once, when the money is first seen.
    assigned_to     text CONSTRAINT assignment_known CHECK (assigned_to IN ('tickets', 'return')),
    -- Why the last call failed, and from when that needs a person.
    trouble         text,
    attention_at    timestamptz,
    created_at      timestamptz NOT NULL DEFAULT now(),
    finished_at     timestamptz,
    -- When the reconciler next asks about a closed payment.
    recheck_at      timestamptz,
    CONSTRAINT paid_money_is_assigned CHECK ((status = 'paid') = (assigned_to IS NOT NULL))
);
CREATE INDEX payments_by_booking ON payments (booking_id);
CREATE UNIQUE INDEX one_payment_buys_the_tickets ON payments (booking_id) WHERE assigned_to = 'tickets';
CREATE INDEX payments_by_provider_ref ON payments (provider_ref);
CREATE INDEX payments_by_transaction ON payments (transaction_ref);
CREATE INDEX payments_unfinished ON payments (booking_id) WHERE finished_at IS NULL;
CREATE INDEX payments_in_trouble ON payments (booking_id) WHERE attention_at IS NOT NULL;
CREATE INDEX payments_to_recheck ON payments (recheck_at) WHERE recheck_at IS NOT NULL;

CREATE TABLE refunds (
    id           text PRIMARY KEY,
    booking_id   text NOT NULL REFERENCES bookings,
    -- NULL only for a booking that cost nothing.
    payment_id   text REFERENCES payments,
    -- What goes back; the fee is kept on top of it.
    amount       bigint NOT NULL CONSTRAINT refund_not_negative CHECK (amount >= 0),
    fee          bigint NOT NULL DEFAULT 0 CONSTRAINT fee_not_negative CHECK (fee >= 0),
    -- The seats whose tickets it voided; empty for money that never bought any.
    seats        text[] NOT NULL DEFAULT '{}',
    reason       text NOT NULL,
    status       text NOT NULL CONSTRAINT refund_status_known CHECK (status IN ('pending', 'succeeded', 'failed')),
    fingerprint  text NOT NULL DEFAULT '',
    -- What the provider knows it by: the id, until support retries a failure.
    provider_key text NOT NULL UNIQUE,
    provider_ref text NOT NULL DEFAULT '',
    accepted     boolean NOT NULL DEFAULT false,
    -- Paid outside the provider, with the note of whoever did it.
    by_hand      boolean NOT NULL DEFAULT false,
    note         text NOT NULL DEFAULT '',
    trouble      text,
    attention_at timestamptz,
    created_at   timestamptz NOT NULL DEFAULT now(),
    finished_at  timestamptz,
    recheck_at   timestamptz,
    CONSTRAINT money_goes_back_to_a_payment CHECK (payment_id IS NOT NULL OR amount = 0)
);
CREATE INDEX refunds_by_booking ON refunds (booking_id);
CREATE INDEX refunds_owed ON refunds (booking_id) WHERE status <> 'succeeded';
CREATE INDEX refunds_to_recheck ON refunds (recheck_at) WHERE recheck_at IS NOT NULL;

CREATE TABLE tickets (
    id         text PRIMARY KEY,
    booking_id text NOT NULL REFERENCES bookings,
    show_id    text NOT NULL,
    seat       text NOT NULL,
    price      bigint NOT NULL,
    code       text NOT NULL UNIQUE,
    status     text NOT NULL DEFAULT 'valid' CONSTRAINT ticket_status_known CHECK (status IN ('valid', 'used', 'void')),
    refund_id  text REFERENCES refunds,
    used_at    timestamptz,
    used_by    text REFERENCES users,
    CONSTRAINT void_ticket_has_refund CHECK ((status = 'void') = (refund_id IS NOT NULL))
);
CREATE INDEX tickets_by_booking ON tickets (booking_id);
CREATE UNIQUE INDEX one_live_ticket_a_seat ON tickets (show_id, seat) WHERE status <> 'void';

-- A refund or dispute that started at the provider.
CREATE TABLE reversals (
    id          text PRIMARY KEY,
    booking_id  text NOT NULL REFERENCES bookings,
    payment_id  text NOT NULL REFERENCES payments,
    ref         text NOT NULL,
    kind        text NOT NULL,
    amount      bigint NOT NULL,
    status      text NOT NULL DEFAULT 'open' CONSTRAINT reversal_status_known CHECK (status IN ('open', 'resolved')),
    note        text NOT NULL DEFAULT '',
    created_at  timestamptz NOT NULL DEFAULT now(),
    UNIQUE (payment_id, ref)
);
CREATE INDEX reversals_by_booking ON reversals (booking_id);

-- A reason to ask the provider about a payment: a verified webhook, a customer's
-- refresh, or a change that the reconciler saw. A webhook's body is not kept: it
-- is never believed, and it holds personal data.
CREATE TABLE notices (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source      text NOT NULL CONSTRAINT notice_source_known CHECK (source IN ('webhook', 'refresh', 'reconciler')),
    event_id    text NOT NULL,
    booking_id  text NOT NULL REFERENCES bookings,
    payment_id  text NOT NULL REFERENCES payments,
    refund_id   text REFERENCES refunds,
    claim       text NOT NULL DEFAULT '',
    received_at timestamptz NOT NULL DEFAULT now(),
    handled_at  timestamptz,
    UNIQUE (payment_id, event_id)
);
CREATE INDEX notices_unhandled ON notices (booking_id) WHERE handled_at IS NULL;

-- Everything that needs a person. The API lists it, and each workflow copies
-- its own booking's rows into NeedsAttention.
CREATE VIEW attention AS
    SELECT booking_id, 'refund' AS kind, id AS subject_id, trouble AS cause, attention_at AS since
    FROM refunds WHERE status <> 'succeeded' AND attention_at <= now()
UNION ALL
    SELECT booking_id, 'payment', id, trouble, attention_at
    FROM payments WHERE attention_at <= now()
UNION ALL
    SELECT booking_id, 'reversal', id, format('A %s was made at the provider (%s).', kind, ref), created_at
    FROM reversals WHERE status = 'open'
UNION ALL
    -- Only a worker sets attention_at, so this is what shows that there is none.
    SELECT booking_id, 'overdue', booking_id, what || ': no worker seems to be running.', since FROM (
        SELECT id AS booking_id, 'The hold is long past its deadline' AS what, expires_at AS since FROM bookings WHERE status = 'held'
        UNION ALL
        SELECT booking_id, 'A refund has not been sent', created_at FROM refunds
        WHERE status = 'pending' AND attention_at IS NULL
        UNION ALL
        SELECT b.id, 'The show is cancelled and the booking not refunded', s.cancelled_at
        FROM shows s JOIN bookings b ON b.show_id = s.id WHERE s.status = 'cancelled' AND b.status = 'confirmed'
    ) waiting WHERE since < now() - interval '20 minutes';
