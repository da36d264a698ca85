-- +goose Up
-- The sandbox provider's own books. It stands for another company, so nothing
-- here refers to usher's tables, and none of them refers to these.
CREATE TABLE sandbox_account (
    only_row boolean PRIMARY KEY DEFAULT true CONSTRAINT one_account CHECK (only_row),
    -- Authenticates usher's calls and signs the webhooks.
    secret   text NOT NULL DEFAULT gen_random_uuid()::text || gen_random_uuid()::text,
    faults   jsonb NOT NULL DEFAULT '{}',
    -- Counted only while replies are being lost.
    calls    bigint NOT NULL DEFAULT 0
);
INSERT INTO sandbox_account DEFAULT VALUES;

CREATE TABLE sandbox_payments (
    id          text PRIMARY KEY,
    status      text NOT NULL DEFAULT 'open' CONSTRAINT sandbox_status_known CHECK (status IN ('open', 'paid', 'closed')),
    amount      bigint NOT NULL,
    currency    text NOT NULL,
    description text NOT NULL,
    return_url  text NOT NULL,
    expires_at  timestamptz NOT NULL,
    paid        bigint NOT NULL DEFAULT 0,
    paid_at     timestamptz,
    refunded    bigint NOT NULL DEFAULT 0,
    -- The customer's money is to arrive just after the hold has ended.
    pays_late   boolean NOT NULL DEFAULT false,
    CONSTRAINT sandbox_refunds_within_paid CHECK (refunded BETWEEN 0 AND paid)
);
CREATE INDEX sandbox_late_payers ON sandbox_payments (expires_at) WHERE pays_late;

CREATE TABLE sandbox_refunds (
    id         text PRIMARY KEY,
    payment_id text NOT NULL REFERENCES sandbox_payments,
    amount     bigint NOT NULL CONSTRAINT sandbox_refund_positive CHECK (amount > 0),
    status     text NOT NULL CONSTRAINT sandbox_refund_status_known CHECK (status IN ('succeeded', 'failed'))
);

-- A row lives until its webhook is acknowledged or given up.
CREATE TABLE sandbox_webhooks (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event    jsonb NOT NULL,
    attempts integer NOT NULL DEFAULT 1,
    -- Whoever is sending it has until then, which outlasts one attempt.
    due_at   timestamptz NOT NULL DEFAULT now() + interval '15 seconds'
);
CREATE INDEX sandbox_webhooks_due ON sandbox_webhooks (due_at);
