-- +goose Up
INSERT INTO settings (created_at, updated_at, allowed_origins, tip_percentages)
VALUES (CURRENT_TIMESTAMP, CURRENT_TIMESTAMP, '[]', '[5,10,15]');
INSERT INTO catalog_versions (version) VALUES (1);
