/** How the moves choose. A fraction is a chance, and a whole number counts steps of a path. */
export const MOVE_TUNING = {
  /** A command to try is a copy of one that the reactor has, or failing that an everyday one. */
  newCommand: { copy: 0.7, everyday: 0.7 },
  pushIn: { mostSteps: 12 },
  slideStretch: { mostSteps: 16 },
  meanwhile: { sameMoment: 0.4 },
  mergeCommands: { dropBoth: 0.1 },
  changeCommand: { variant: 0.6 },
  startOn: { replaceArrow: 0.3, pushBack: 0.7 },
  slideBothStarts: { unevenly: 0.3 },
  jumpStart: { ontoPath: 0.7 },
  /** It looks for an arrow from a step this far around the Start, and so many steps on. */
  leadIn: { back: 3, on: 5, mostSteps: 6 },
  shiftLeg: { inwards: 0.6, withCommands: 0.75 },
  reroute: { short: 0.7, shortSteps: 8, longSteps: 20, twoLegs: 0.4 },
  moveFeature: { nearItself: 0.3, nearAny: 0.8 },
  ripUp: { shortest: 0.75 },
  /** The chance that each other building comes along is one of these. */
  moveBuildings: { company: [0, 0, 0.5, 1] },
  dock: { flush: 0.4 },
  addTank: { docked: 0.3 },
  rearrange: { mostMoves: 3 },
  graft: { wholeReactor: 0.4, wholeWaldo: 0.2 },
} as const;
