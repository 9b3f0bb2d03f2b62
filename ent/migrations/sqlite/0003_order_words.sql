-- +goose Up
CREATE TABLE order_words (
  block integer NOT NULL,
  word text NOT NULL,
  order_id integer NOT NULL,
  PRIMARY KEY (block, word, order_id)
) WITHOUT ROWID;

-- Fixed statistics make every shop plan its queries as a large one must. Without them, SQLite takes
-- a branch for a handful of orders, and reads all of them to find the open ones. A migration that
-- rebuilds the orders table must write them again.
ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 (tbl, idx, stat) VALUES
  ('orders', 'order_branch_id_fulfilment_day_ticket_number', '1000000 500000 500 1'),
  ('orders', 'order_branch_id_created_at', '1000000 500000 1'),
  ('orders', 'order_state_branch_id', '1000000 100 50'),
  ('orders', 'order_fulfilment_day', '1000000 1000');
