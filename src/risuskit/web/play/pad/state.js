// All that the pad holds, in the shape of state.py. Whatever is left out has its default there.

/**
 * @typedef {object} Choices How one character rolls.
 * @property {number | "none"} [using]
 * @property {boolean} [inappropriate]
 * @property {number} [pump]
 * @property {number} [lucky]
 * @property {number} [questing]
 * @property {string} [quest]
 * @property {number} [bonus]
 * @property {number[]} [boost]
 * @property {string} [aim]
 * @property {number} [shock]
 */

/**
 * @typedef {object} Shot
 * @property {number} [range]
 * @property {string} [with]
 * @property {boolean} [long_arm]
 * @property {boolean} [rifled]
 * @property {boolean} [braced]
 * @property {boolean} [aimed]
 * @property {number} [larger]
 * @property {number} [smaller]
 * @property {boolean} [engaged]
 */

/**
 * @typedef {object} Pad
 * @property {number[]} first
 * @property {number[]} second
 * @property {Record<string, Choices>} choices
 * @property {Shot} shot
 * @property {Record<string, string>} faces
 * @property {string} [stranger]
 * @property {number | null} [scene]
 * @property {"roll" | "attack" | "contest" | "team" | "shoot" | "magic"} [kind]
 * @property {number} [tn]
 * @property {boolean} [mob]
 * @property {number} [leader]
 * @property {number} [foe_leader]
 * @property {number} [plus]
 * @property {number} [foe_plus]
 * @property {string} [contest]
 * @property {boolean} [lend]
 * @property {boolean} [secret]
 * @property {string} [purpose]
 * @property {string} [dice]
 * @property {string} [correcting]
 * @property {boolean} [more]
 * @property {boolean} [advice]
 * @property {number} [unfolded]
 */

/**
 * @param {Partial<Pad>} [given]
 * @returns {Pad}
 */
export const fresh = (given) => ({ first: [], second: [], choices: {}, shot: {}, faces: {}, ...given });

/**
 * The pad for other picks. The target number and secrecy are likely to be wanted again, and so are the choices of
 * whoever stays. Nothing else may outlast those for whom it was chosen, since some of it is out of sight.
 * @param {Pad} old
 * @param {number[]} first
 * @param {number[]} second
 */
export function picked(old, first, second) {
  const stay = Object.entries(old.correcting ? {} : old.choices).filter(([id]) => first.includes(Number(id)));
  return fresh({ first, second, tn: old.tn ?? 10, secret: old.secret, choices: Object.fromEntries(stay) });
}

/**
 * The pad after its roll, less what lasts for one roll and what the fight now keeps.
 * @param {Pad} old
 */
export function spent(old) {
  if (old.correcting || old.stranger) return picked(old, old.stranger ? [] : old.first, old.second);
  const { scene, kind, mob, shot, tn, secret } = old;
  // Several who are no mob have become a team. That goes by one member, or the next roll would form it again.
  const [first, second] = [old.first, old.second].map((ids) => (mob ? ids : ids.slice(0, 1)));
  const kept = Object.entries(old.choices).map(([id, { using, boost, aim }]) => [id, { using, boost, aim }]);
  const contest = kind === "contest" || !second.length ? old.contest : undefined;
  return fresh({ first, second, scene, kind, mob, shot, tn, secret, contest, choices: Object.fromEntries(kept) });
}
