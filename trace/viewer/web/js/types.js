// The data that the Go side puts into a page. Times are milliseconds; a Box is x, y, width and height.

/** @typedef {[number, number, number, number]} Box */
/** @typedef {"passed" | "failed" | "interrupted"} Status */
/** @typedef {{name: string, value: string}} Fact */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} locator
 * @property {string} subject what it works on, in few words
 * @property {string} kind
 * @property {boolean} group
 * @property {number} depth
 * @property {string} file
 * @property {number} line
 * @property {number} start
 * @property {number} end
 * @property {string[]} [log]
 * @property {Box} [target]
 * @property {number} ref the target's
 * @property {[number, number]} [point]
 * @property {number} before a frame's number, from 1; 0 for none
 * @property {number} after
 * @property {string} failure
 * @property {boolean} failed
 * @property {{expected: string, actual: string, difference: string}} [comparison] names of resources
 */

/** @typedef {{box: Box, image: string}} Patch */
/** @typedef {{id: number, box: Box, size: [number, number], patches?: Patch[], note?: string}} Surface */
/** @typedef {{windows: Surface[], tree: string, staleTree: boolean, stalePixels: boolean}} Frame */
/** @typedef {{time: number, level: string, text: string, category: string, source: string}} Message */
/** @typedef {{file: string, line: number, text: string}} Source */

/**
 * @typedef {object} Item an element of the app
 * @property {number} depth
 * @property {number} ref
 * @property {string} role
 * @property {string} name
 * @property {string} type
 * @property {string} id
 * @property {boolean} plain it only holds or decorates others
 * @property {Box} box
 * @property {string} locator
 * @property {Fact[]} properties
 */

/**
 * @typedef {object} Trace
 * @property {string} test
 * @property {Status} status
 * @property {string} started
 * @property {number} duration
 * @property {string} verdict why the test did not pass
 * @property {number} opensAt the index of a step
 * @property {Fact[]} environment
 * @property {Step[]} steps
 * @property {Frame[]} frames
 * @property {Message[]} messages
 * @property {Source[]} sources
 * @property {Record<string, string>} [embedded] data URLs by name, in a page that has no server
 */

/**
 * @typedef {object} Test
 * @property {string} name
 * @property {string} package
 * @property {string} shard
 * @property {Status} status
 * @property {number} duration
 * @property {string} failure
 * @property {string} picture a data URL
 * @property {string[]} [traces] addresses of their pages
 */

/** @typedef {{started: string, tests: Test[], notes?: string[]}} Report */

export {};
