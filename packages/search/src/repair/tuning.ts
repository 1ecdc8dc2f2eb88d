/** The repair search's tuned constants. Merit counts in symbols that act. */
export const REPAIR = {
  /** A run is watched until no symbol has begun to act for so many ticks, and as many again as it took until then. */
  quiet: { research: 120, production: 250 },
  /** The run of a lead is watched so many times as long, to show where edits can go. */
  leadQuiet: 3,
  /** After that, it goes on while it delivers something in so many ticks, or in as many as it has run. */
  patience: 1200,
  /** A legacy run of up to so many cycles shows how long that may rightly take. */
  longestGuide: 1_000_000,
  /** How many of a turn's complete runs are tried on other seeds, and how much slower one may get as edits are undone. */
  mostChecked: 8,
  slowdown: 2,
  /** A repair that fails on more of the six other seeds than this is not offered even as a last resort. */
  mostFailures: 3,
  /** In so many ticks, the pipes to a reactor that stands idle show what they bring. */
  fillingTicks: 2000,
  /** What one watched tick of one reactor costs, and loading a lead and listing its changes, in cycles. */
  watchCycles: 2,
  leadCycles: 15_000,

  /** The merit of a symbol's second act, of each doubling of an output's deliveries, and of completing on one seed. */
  again: 0.4,
  deliveries: 2,
  complete: 4,
  /** The merit of each essential kind of command that acts in a reactor. */
  essential: 0.7,
  /** What an edit costs, and what more for each bit of its `surprise`. */
  edit: 0.6,
  surprise: 0.15,
  /** What a lead loses for each doubling of the changes tried on it, and of the better leads that run like it. */
  tried: 1.5,
  crowding: 0.8,

  /** A lead's first turn has so many changes, and each later one as many as it has had. */
  firstTurn: 400,
  /** How many children of one turn are kept, how many of those may run alike, and how many leads with as many edits. */
  children: 30,
  alike: 3,
  mostLeads: 120,
  /** Leads with up to so many edits get equal time. Beyond that, the share falls as this power of the edits. */
  usualEdits: 2.5,
  fading: 2,
  /** A job's size in evaluations, and how many leads it gets. */
  jobSize: 45_000,
  leadsPerJob: 24,
} as const;

/** How unlikely each kind of change is to be the right one, in bits. They are tried in this order. */
export const SURPRISE = {
  remove: 1,
  add: 1,
  move: 1.5,
  change: 3,
  recolour: 3,
  exchange: 4,
  start: 4,
  feature: 3,
  priority: 4,
  syncs: 7,
  pipe: 1,
  /** For each doubling of the distance that a thing is moved. */
  distance: 1.5,
  /** For touching a symbol that acts, and a place where the waldo has not been. */
  acting: 1.5,
  offPath: 2,
  /** For a turn towards none of the symbols that the waldo has yet to reach, or towards none at all. */
  knownWay: 1.5,
  emptyWay: 4,
  branch: 2,
  /** For a reactor whose symbols all act, and for one that has had nothing to work on. */
  healthy: 3,
  starved: 4,
} as const;
