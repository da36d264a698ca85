-- +goose Up
-- What the head of a goodwill refund has besides.
ALTER TABLE refunds
    -- Why it was given, for staff.
    ADD goodwill_reason text,
    ADD given_by        text,
    -- Its account is a gift card that was opened for it, and not the one that its tender came from.
    ADD to_new_card     boolean NOT NULL DEFAULT false;
