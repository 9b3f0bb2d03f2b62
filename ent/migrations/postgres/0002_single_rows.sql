-- +goose Up
INSERT INTO settings (created_at, updated_at, allowed_origins) VALUES (CURRENT_TIMESTAMP, CURRENT_TIMESTAMP, '[]');
INSERT INTO catalog_versions (version) VALUES (1);
