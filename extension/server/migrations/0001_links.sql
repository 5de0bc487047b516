-- Times are in milliseconds since 1970. A link that has ended keeps its row, without versions, so that its readers
-- are told why and nobody can take over its id.
CREATE TABLE links (
  id TEXT PRIMARY KEY,
  write_hash TEXT NOT NULL,
  owner_hash TEXT NOT NULL,
  version INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  retention_days INTEGER,
  expires_at INTEGER,
  ended TEXT CHECK (ended IN ('expired', 'revoked'))
);
CREATE INDEX links_by_expiry ON links (expires_at) WHERE ended IS NULL;

CREATE TABLE versions (
  link_id TEXT NOT NULL,
  version INTEGER NOT NULL,
  format INTEGER NOT NULL,
  nonce TEXT NOT NULL,
  ciphertext TEXT NOT NULL,
  PRIMARY KEY (link_id, version)
);

CREATE TABLE request_counts (
  client TEXT NOT NULL,
  minute INTEGER NOT NULL,
  requests INTEGER NOT NULL,
  PRIMARY KEY (client, minute)
);
