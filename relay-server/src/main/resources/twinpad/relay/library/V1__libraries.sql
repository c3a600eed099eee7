-- Names and digests are hex. Times are milliseconds since 1970.

CREATE TABLE libraries (
  name TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL,
  -- How many times its heads have moved, and the exclusive or of their stamps.
  moves BIGINT NOT NULL,
  checksum BIGINT NOT NULL,
  -- What counts towards its quota.
  bytes BIGINT NOT NULL,
  seen_at BIGINT NOT NULL
);

CREATE TABLE devices (
  library TEXT NOT NULL REFERENCES libraries ON DELETE CASCADE,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  seen_at BIGINT NOT NULL,
  removed INTEGER NOT NULL,
  PRIMARY KEY (library, id)
);

CREATE TABLE blobs (
  library TEXT NOT NULL REFERENCES libraries ON DELETE CASCADE,
  digest TEXT NOT NULL,
  bytes BIGINT NOT NULL,
  content ${binary} NOT NULL,
  PRIMARY KEY (library, digest)
);

CREATE TABLE heads (
  library TEXT NOT NULL REFERENCES libraries ON DELETE CASCADE,
  item TEXT NOT NULL,
  move BIGINT NOT NULL,
  stamp BIGINT NOT NULL,
  device TEXT NOT NULL,
  -- The digests of its blobs, in their order and joined.
  blobs TEXT NOT NULL,
  note ${binary} NOT NULL,
  PRIMARY KEY (library, item)
);

CREATE INDEX heads_by_move ON heads (library, move);

-- Which heads hold each blob.
CREATE TABLE holds (
  library TEXT NOT NULL REFERENCES libraries ON DELETE CASCADE,
  digest TEXT NOT NULL,
  item TEXT NOT NULL,
  PRIMARY KEY (library, digest, item)
);

-- The blobs that no head holds. A replaced one had a head, and any other still waits for its first.
CREATE TABLE loose (
  library TEXT NOT NULL REFERENCES libraries ON DELETE CASCADE,
  digest TEXT NOT NULL,
  replaced INTEGER NOT NULL,
  expires_at BIGINT NOT NULL,
  PRIMARY KEY (library, digest)
);

CREATE INDEX loose_by_expiry ON loose (expires_at);
