import { type Content, type ContentFiles, type Problem, type Scenario, scenarioSchema } from '../content/index.ts';
import { messageOf } from '../rules/errors.ts';
import { checkTemplate, createSim, startScenario, step } from '../systems/index.ts';

/** Only setting a scenario up shows that its rooms join and have a place for the hero. */
function faultsIn(content: Content, scenario: Scenario): string[] {
  try {
    const sim = createSim(content);
    startScenario(sim, scenario);
    step(sim);
    return [];
  } catch (error) {
    return [`it cannot start: ${messageOf(error)}`];
  }
}

/** Rooms that cannot be crossed and scenarios that cannot start, among those whose file `isAsked`. */
export function tryFiles(content: Content, isAsked: (file: string) => boolean): Problem[] {
  const found = (file: string, place: string, causes: () => string[]): Problem[] =>
    isAsked(file) ? causes().map((cause) => ({ file, place, cause })) : [];
  return [
    ...content.rooms
      .all()
      .flatMap((room) => found(`rooms/${room.id}.txt`, 'drawing', () => checkTemplate(content, room))),
    ...content.scenarios
      .entries()
      .flatMap(([id, scenario]) => found(`scenarios/${id}.json`, 'whole file', () => faultsIn(content, scenario))),
  ];
}

/** Tries the rooms and scenarios of the content's last pack. If that changes play, the village and each region are entered too. */
export function tryPack(content: Content, files: ContentFiles): Problem[] {
  const pack = content.packs.at(-1)?.id;
  const enter = (file: string, place: string, where: object): Problem[] =>
    faultsIn(content, scenarioSchema.parse({ seed: 'trial', ...where })).map((cause) => ({ file, place, cause }));
  const problems = tryFiles(content, (file) => file in files);
  if (problems.length === 0 && content.playPacks.at(-1)?.id === pack) {
    problems.push(...enter('village.json', 'whole file', { start: 'village' }));
    for (const { number: act, regions } of content.acts.all()) {
      problems.push(...regions.flatMap((region) => enter('regions.json', region, { act, region })));
    }
  }
  return problems.map((problem) => ({ ...problem, pack }));
}
