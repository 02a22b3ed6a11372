-- A Fungo project. Each table holds one kind of record from model/fields.c, with a column for each field.
--
-- An id is unique across all the tables. A row names the list that it stands in with one of the columns that
-- follow `position`. Positions only give the order within that list, and leave gaps so that inserting or
-- removing a row does not touch its neighbours.
--
-- The store makes every foreign key deferred and indexes it, and gives each table X a table old_X for undo.

CREATE TABLE project (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  title TEXT NOT NULL,
  window_width INTEGER NOT NULL,
  window_height INTEGER NOT NULL,
  start INTEGER REFERENCES scene -- NULL for the first
) STRICT;

CREATE TABLE property (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER REFERENCES project,
  actor INTEGER REFERENCES actor,
  scene INTEGER REFERENCES scene,
  instance INTEGER REFERENCES instance,
  name TEXT NOT NULL,
  text TEXT, -- NULL for a number
  number REAL NOT NULL
) STRICT;

CREATE TABLE command (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  description TEXT NOT NULL,
  privilege TEXT NOT NULL
) STRICT;

CREATE TABLE command_argument (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  command INTEGER NOT NULL REFERENCES command,
  name TEXT NOT NULL,
  type TEXT NOT NULL
) STRICT;

CREATE TABLE input_row (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  description TEXT NOT NULL,
  key TEXT NOT NULL,
  event TEXT NOT NULL,
  modifiers INTEGER NOT NULL, -- shift 1, control 2, alt 4
  command TEXT NOT NULL, -- the text to send
  player INTEGER NOT NULL
) STRICT;

CREATE TABLE asset (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  format TEXT NOT NULL,
  data TEXT NOT NULL REFERENCES blob
) STRICT;

CREATE TABLE actor (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  width REAL NOT NULL,
  height REAL NOT NULL,
  color INTEGER NOT NULL, -- 0xRRGGBBAA
  picture INTEGER REFERENCES asset,
  body TEXT NOT NULL,
  solid INTEGER NOT NULL -- top 1, bottom 2, left 4, right 8
) STRICT;

CREATE TABLE scene (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  width REAL NOT NULL,
  height REAL NOT NULL,
  color INTEGER NOT NULL
) STRICT;

CREATE TABLE instance (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  scene INTEGER NOT NULL REFERENCES scene,
  actor INTEGER NOT NULL REFERENCES actor,
  name TEXT NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL
) STRICT;

CREATE TABLE behavior (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER REFERENCES actor,
  scene INTEGER REFERENCES scene,
  name TEXT NOT NULL,
  enabled INTEGER NOT NULL
) STRICT;

CREATE TABLE call (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  event_of INTEGER REFERENCES behavior,
  filter_of INTEGER REFERENCES behavior,
  action_of INTEGER REFERENCES behavior,
  name TEXT NOT NULL
) STRICT;

CREATE TABLE argument (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  call INTEGER NOT NULL REFERENCES call,
  parameter TEXT NOT NULL,
  key TEXT,
  text TEXT NOT NULL
) STRICT;

CREATE TABLE play_test (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  seed INTEGER NOT NULL,
  frames INTEGER NOT NULL
) STRICT;

CREATE TABLE line (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  input_of INTEGER REFERENCES play_test,
  expectation_of INTEGER REFERENCES play_test,
  text TEXT NOT NULL
) STRICT;

-- The rest is not part of the game, and undo does not cover it.

-- A blob never changes, and stays for as long as a row or the history names it.
CREATE TABLE blob (
  hash TEXT PRIMARY KEY, -- SHA-256 of the data
  data BLOB NOT NULL
) STRICT;

-- One row. An id is not given out again, not even after an undo.
CREATE TABLE counter (
  last_id INTEGER NOT NULL
) STRICT;
INSERT INTO counter VALUES (0);

-- The undo history, oldest first.
CREATE TABLE step (
  id INTEGER PRIMARY KEY,
  label TEXT NOT NULL,
  undone INTEGER NOT NULL
) STRICT;
