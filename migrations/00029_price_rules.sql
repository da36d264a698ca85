-- +goose Up
ALTER TABLE cinemas ADD ticket_type_rules jsonb NOT NULL DEFAULT '[]';

-- A show's own rules apply after its cinema's. With no ticket types of its own, it has the cinema's.
ALTER TABLE shows ADD price_rules jsonb NOT NULL DEFAULT '[]', ADD ticket_types text[] NOT NULL DEFAULT '{}';
