-- +goose Up
-- In the C collation, all words with one beginning lie side by side.
CREATE TABLE order_words (
  block integer NOT NULL,
  word text COLLATE "C" NOT NULL,
  order_id bigint NOT NULL,
  PRIMARY KEY (block, word, order_id)
);
