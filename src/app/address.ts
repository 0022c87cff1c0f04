import { dateSchema } from '../content/index.ts';
import { matchLanguage, PSEUDO_LANGUAGE } from '../platform/languageCodes.ts';
import { type Carried, carriedIn, listIn } from './terms.ts';
import type { Quality } from './view/governor.ts';

const QUALITIES = ['high', 'low'] as const;
const SPEED = { min: 0.1, max: 50 };

/** A part of the address that makes no sense. `reason` has a line in the language table. */
export interface AddressProblem {
  reason: 'unknown' | 'speed' | 'emptySeed' | 'date';
  name: string;
  value: string;
  allowed: string;
}

export interface Address<Bot extends string> {
  seed: string | null;
  play: boolean;
  /** Of the run that `play` starts. */
  night: number;
  /** The regions that it is fixed to, act by act. */
  route: string[];
  carried: Carried;
  /** The date of a daily run to start in the player's own game. */
  daily: string | null;
  scenario: string | null;
  bot: Bot | null;
  speed: number;
  /** null leaves it to the governor. */
  quality: Quality | null;
  /** With any of these, nothing starts by itself. */
  problems: AddressProblem[];
}

interface Known<Bot extends string> {
  scenarios: readonly string[];
  bots: readonly Bot[];
  languages: readonly string[];
  nights: number;
  /** Of each act in turn. */
  regions: readonly (readonly string[])[];
  vows: readonly string[];
  /** The monsters that have one. */
  familiars: readonly string[];
}

/** Reads a query such as `?seed=S&play=1`. Names that are not ours are left alone: links often gain some. */
export function readAddress<Bot extends string>(search: string, known: Known<Bot>): Address<Bot> {
  const query = new URLSearchParams(search);
  const problems: AddressProblem[] = [];

  function oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | null {
    const value = query.get(name);
    const choice = choices.find((each) => each === value) ?? null;
    if (value !== null && choice === null)
      problems.push({ reason: 'unknown', name, value, allowed: choices.join(', ') });
    return choice;
  }

  function readSpeed(): number {
    const value = query.get('speed') ?? '1';
    if (Number(value) >= SPEED.min && Number(value) <= SPEED.max) return Number(value);
    problems.push({ reason: 'speed', name: 'speed', value, allowed: `${SPEED.min}–${SPEED.max}` });
    return 1;
  }

  function readDaily(): string | null {
    const value = query.get('daily');
    if (value === null || dateSchema.safeParse(value).success) return value;
    problems.push({ reason: 'date', name: 'daily', value, allowed: '' });
    return null;
  }

  function readRoute(): string[] {
    const route = listIn(query.get('route'));
    if (route.every((region, act) => known.regions[act]?.includes(region))) return route;
    const allowed = known.regions.map((regions) => regions.join('/')).join(',');
    problems.push({ reason: 'unknown', name: 'route', value: route.join(), allowed });
    return [];
  }

  function checkCarried(): Carried {
    const carried = carriedIn(query);
    const { locked = '', vows = '' } = carried;
    if (/[^\da-f]/.test(locked))
      problems.push({ reason: 'unknown', name: 'locked', value: locked, allowed: '0–9, a–f' });
    if (listIn(vows).some((vow) => !known.vows.includes(vow)))
      problems.push({ reason: 'unknown', name: 'vows', value: vows, allowed: known.vows.join(', ') });
    oneOf('familiar', known.familiars);
    return carried;
  }

  if (query.get('seed') === '') problems.push({ reason: 'emptySeed', name: 'seed', value: '', allowed: '' });
  // Only checked here: the page has spoken it since before the game arrived.
  if (!matchLanguage([query.get('lang')], known.languages))
    oneOf(
      'lang',
      known.languages.filter((code) => code !== PSEUDO_LANGUAGE),
    );
  const nights = Array.from({ length: known.nights }, (_, index) => String(index + 1));
  const address = {
    seed: query.get('seed') || null,
    play: oneOf('play', ['0', '1']) === '1',
    night: Number(oneOf('night', nights) ?? 1),
    route: readRoute(),
    carried: checkCarried(),
    daily: readDaily(),
    scenario: oneOf('scenario', known.scenarios),
    bot: oneOf('bot', known.bots),
    speed: readSpeed(),
    quality: oneOf('quality', QUALITIES),
    problems,
  };
  return problems.length === 0
    ? address
    : { ...address, play: false, daily: null, scenario: null, bot: null, speed: 1 };
}

/** A practice scene has no hints, unless it is there to show them. */
export function teaches({ scenario }: Address<string>): boolean {
  return scenario?.startsWith('hints-') ?? true;
}
