// Tournament metrics: the language, its terms, and ranking by it.

export { evaluateMetric, shownMetric } from './evaluate.js';
export { entryOf, measure, scoreMetric } from './measure.js';
export { type Metric, parseMetric } from './parse-metric.js';
export { type Ranking, rankBestPerAuthor, rankRound } from './round.js';
export { type Entry, TERM_NAMES, type TermName, type Terms, termsOf } from './terms.js';
