-- +goose Up
INSERT INTO settings (created_at, updated_at) VALUES (CURRENT_TIMESTAMP, CURRENT_TIMESTAMP);
INSERT INTO catalog_versions (version) VALUES (1);
