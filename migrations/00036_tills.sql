-- +goose Up
SELECT;
