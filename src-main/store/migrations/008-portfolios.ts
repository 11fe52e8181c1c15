export const portfolios = `
  CREATE TABLE portfolios (id TEXT PRIMARY KEY, folder TEXT NOT NULL, body TEXT NOT NULL) STRICT;
  CREATE TABLE portfolio_firms (
    portfolio_id TEXT NOT NULL REFERENCES portfolios ON DELETE CASCADE,
    name TEXT NOT NULL,
    entity_id TEXT REFERENCES entities ON DELETE CASCADE,
    body TEXT NOT NULL,
    -- Derived from the entity's runs, and kept so that a portfolio opens without scoring each of them.
    standing TEXT,
    PRIMARY KEY (portfolio_id, name)
  ) STRICT;
  CREATE INDEX portfolio_firms_by_entity ON portfolio_firms (entity_id);
  CREATE INDEX runs_by_entity ON runs (entity_id);
  -- A standing repeats a run's words, and must not outlive it.
  CREATE TRIGGER forget_standing AFTER DELETE ON runs BEGIN
    UPDATE portfolio_firms SET standing = NULL WHERE entity_id = OLD.entity_id;
  END;
`;
