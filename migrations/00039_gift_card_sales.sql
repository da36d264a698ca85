-- +goose Up
-- booking.CardPrices
ALTER TABLE cinemas
    ADD gift_card_amounts bigint[] NOT NULL DEFAULT '{}',
    ADD gift_card_least   bigint NOT NULL DEFAULT 0,
    ADD gift_card_most    bigint NOT NULL DEFAULT 0;

-- The purchase of a gift card is a booking with no show and no seats.
ALTER TABLE bookings ALTER show_id DROP NOT NULL,
    -- booking.Gift
    ADD gift jsonb;

-- The card that each confirmed purchase has opened.
CREATE VIEW sold_cards AS
    SELECT e.booking_id, a.id, e.units AS amount, a.balance, a.expires_at, a.frozen_at IS NOT NULL AS frozen,
           EXISTS (SELECT FROM entries WHERE account_id = a.id AND kind = 'replaced') AS replaced
    FROM entries e JOIN accounts a ON a.id = e.account_id WHERE e.kind = 'sold';
