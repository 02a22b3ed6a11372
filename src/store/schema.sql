-- A Fungo project. Each table holds one kind of record from model/fields.c, with a column for each field.
--
-- An id is unique across all the tables. A row names the list that it stands in with one of the columns that
-- follow `position`. Positions only give the order within that list, and leave gaps so that inserting or
-- removing a row does not touch its neighbours.
--
-- The store makes every foreign key deferred and indexes it, and gives each table X a table old_X for undo.
--
-- Whatever is added here is also listed in upgrade.c, and raises FG_STORE_FORMAT.

CREATE TABLE project (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  title TEXT NOT NULL,
  author TEXT NOT NULL,
  icon INTEGER REFERENCES asset,
  window_width INTEGER NOT NULL,
  window_height INTEGER NOT NULL,
  start INTEGER REFERENCES scene, -- NULL for the first
  pixel_art INTEGER NOT NULL
) STRICT;

CREATE TABLE credit (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  title TEXT NOT NULL,
  author TEXT NOT NULL
) STRICT;

CREATE TABLE property (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER REFERENCES project,
  actor INTEGER REFERENCES actor,
  scene INTEGER REFERENCES scene,
  instance INTEGER REFERENCES instance,
  actor_group INTEGER REFERENCES actor_group,
  fold INTEGER REFERENCES fold,
  name TEXT NOT NULL,
  text TEXT, -- NULL for a number or a list
  number REAL NOT NULL,
  is_list INTEGER NOT NULL,
  saved INTEGER NOT NULL
) STRICT;

CREATE TABLE item (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  property INTEGER NOT NULL REFERENCES property,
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
  imported_from TEXT NOT NULL,
  format TEXT NOT NULL,
  data TEXT NOT NULL REFERENCES blob,
  grid_columns INTEGER NOT NULL,
  grid_rows INTEGER NOT NULL,
  origin_x REAL NOT NULL,
  origin_y REAL NOT NULL,
  pixel_art INTEGER NOT NULL
) STRICT;

CREATE TABLE sound (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  format TEXT NOT NULL,
  data TEXT NOT NULL REFERENCES blob
) STRICT;

CREATE TABLE font (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  format TEXT NOT NULL,
  data TEXT NOT NULL REFERENCES blob
) STRICT;

CREATE TABLE tileset (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  picture INTEGER REFERENCES asset,
  tile_width INTEGER NOT NULL,
  tile_height INTEGER NOT NULL,
  margin INTEGER NOT NULL,
  spacing INTEGER NOT NULL,
  shape TEXT NOT NULL
) STRICT;

CREATE TABLE tile (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  tileset INTEGER NOT NULL REFERENCES tileset,
  name TEXT NOT NULL, -- its column and row: B3
  shape TEXT NOT NULL,
  frames TEXT NOT NULL,
  rate REAL NOT NULL,
  edges TEXT NOT NULL
) STRICT;

CREATE TABLE actor_group (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL
) STRICT;

CREATE TABLE actor (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  width REAL NOT NULL,
  height REAL NOT NULL,
  color INTEGER NOT NULL, -- 0xRRGGBBAA
  picture INTEGER REFERENCES asset,
  body TEXT NOT NULL,
  solid INTEGER NOT NULL, -- top 1, bottom 2, left 4, right 8
  corners REAL NOT NULL,
  is_button INTEGER NOT NULL,
  layer TEXT NOT NULL,
  shape TEXT NOT NULL,
  shape_width REAL NOT NULL,
  shape_height REAL NOT NULL
) STRICT;

CREATE TABLE membership (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER NOT NULL REFERENCES actor,
  target INTEGER NOT NULL REFERENCES actor_group
) STRICT;

CREATE TABLE state (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER NOT NULL REFERENCES actor,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  picture INTEGER REFERENCES asset,
  frames TEXT NOT NULL, -- numbers between spaces
  rate REAL NOT NULL,
  durations TEXT NOT NULL, -- likewise
  loops INTEGER NOT NULL,
  width REAL NOT NULL,
  height REAL NOT NULL,
  shape TEXT NOT NULL,
  shape_width REAL NOT NULL,
  shape_height REAL NOT NULL,
  solid INTEGER NOT NULL -- -1 for the actor's
) STRICT;

CREATE TABLE label (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER NOT NULL REFERENCES actor,
  text TEXT NOT NULL,
  font INTEGER REFERENCES font,
  size REAL NOT NULL,
  color INTEGER NOT NULL,
  outline INTEGER NOT NULL,
  bold INTEGER NOT NULL,
  align TEXT NOT NULL
) STRICT;

CREATE TABLE bar (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER NOT NULL REFERENCES actor,
  value TEXT NOT NULL,
  maximum TEXT NOT NULL,
  color INTEGER NOT NULL
) STRICT;

CREATE TABLE scene (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  width REAL NOT NULL,
  height REAL NOT NULL,
  color INTEGER NOT NULL,
  remembered INTEGER NOT NULL,
  skipped INTEGER NOT NULL,
  vertical_guides TEXT NOT NULL,
  horizontal_guides TEXT NOT NULL
) STRICT;

CREATE TABLE inclusion (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  scene INTEGER NOT NULL REFERENCES scene,
  target INTEGER NOT NULL REFERENCES scene
) STRICT;

CREATE TABLE layer (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  scene INTEGER NOT NULL REFERENCES scene,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  place TEXT NOT NULL,
  parallax_x REAL NOT NULL,
  parallax_y REAL NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  opacity REAL NOT NULL,
  visible INTEGER NOT NULL,
  locked INTEGER NOT NULL,
  picture INTEGER REFERENCES asset,
  repeats TEXT NOT NULL,
  tileset INTEGER REFERENCES tileset,
  cell_width REAL NOT NULL,
  cell_height REAL NOT NULL,
  collides INTEGER NOT NULL
) STRICT;

CREATE TABLE chunk (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  layer INTEGER NOT NULL REFERENCES layer,
  first_column INTEGER NOT NULL,
  first_row INTEGER NOT NULL,
  cells TEXT NOT NULL -- up to 32 lines of 32 tiles, as in the text form
) STRICT;

CREATE TABLE path (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  scene INTEGER NOT NULL REFERENCES scene,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  points TEXT NOT NULL, -- x and y in turn, between spaces
  closed INTEGER NOT NULL
) STRICT;

CREATE TABLE instance (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  scene INTEGER NOT NULL REFERENCES scene,
  actor INTEGER NOT NULL REFERENCES actor,
  name TEXT NOT NULL,
  imported_from TEXT NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  layer TEXT NOT NULL
) STRICT;

CREATE TABLE script (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  project INTEGER NOT NULL REFERENCES project,
  name TEXT NOT NULL,
  source TEXT NOT NULL
) STRICT;

CREATE TABLE attachment (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER REFERENCES actor,
  scene INTEGER REFERENCES scene,
  actor_group INTEGER REFERENCES actor_group,
  target INTEGER NOT NULL REFERENCES script
) STRICT;

CREATE TABLE behavior (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER REFERENCES actor,
  scene INTEGER REFERENCES scene,
  actor_group INTEGER REFERENCES actor_group,
  name TEXT NOT NULL,
  note TEXT NOT NULL,
  fold TEXT NOT NULL, -- the name of one of its owner's folds
  enabled INTEGER NOT NULL
) STRICT;

CREATE TABLE fold (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  actor INTEGER REFERENCES actor,
  scene INTEGER REFERENCES scene,
  actor_group INTEGER REFERENCES actor_group,
  name TEXT NOT NULL,
  shortcut TEXT NOT NULL
) STRICT;

CREATE TABLE call (
  id INTEGER PRIMARY KEY,
  position INTEGER NOT NULL,
  event_of INTEGER REFERENCES behavior,
  filter_of INTEGER REFERENCES behavior,
  action_of INTEGER REFERENCES behavior,
  otherwise_of INTEGER REFERENCES behavior,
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
  scene INTEGER REFERENCES scene, -- NULL for the game's start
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

-- A blob never changes, and stays for as long as a row, the history or a version names it.
CREATE TABLE blob (
  hash TEXT PRIMARY KEY, -- SHA-256 of the data
  data BLOB NOT NULL
) STRICT;

-- One row.
CREATE TABLE counter (
  last_id INTEGER NOT NULL, -- an id is not given out again, not even after an undo
  -- These tell a later state of this file from some other file that was copied over it.
  lineage INTEGER NOT NULL, -- drawn at random by the first commit
  commits INTEGER NOT NULL
) STRICT;
INSERT INTO counter VALUES (0, 0, 0);

-- The undo history, oldest first.
CREATE TABLE step (
  id INTEGER PRIMARY KEY,
  label TEXT NOT NULL,
  undone INTEGER NOT NULL,
  bytes INTEGER NOT NULL -- what it keeps in the file; 0 until another step follows it
) STRICT;

-- A named version is a text form, so no migration needs to touch it.
CREATE TABLE version (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  made INTEGER NOT NULL -- seconds since 1970
) STRICT;

CREATE TABLE version_file (
  version INTEGER NOT NULL REFERENCES version,
  path TEXT NOT NULL,
  data TEXT NOT NULL REFERENCES blob,
  PRIMARY KEY (version, path)
) STRICT, WITHOUT ROWID;
