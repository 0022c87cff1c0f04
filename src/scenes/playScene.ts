import { bellDuelOf, type GameEvent, type Place } from '../entities/index.ts';
import { boxAround, type Rect } from '../rules/geometry.ts';
import { Crowding, paintCrowdShade } from './actors/crowd.ts';
import { HeroView } from './actors/hero.ts';
import { paintClearing, paintPointer } from './actors/heroAuras.ts';
import { MonstersView } from './actors/monsters.ts';
import { paintShrine } from './actors/shrine.ts';
import { paintHeroStatuses, paintStatusIcons } from './actors/statusMarks.ts';
import { ActorTimeline } from './actors/timeline.ts';
import { paintVillagers } from './actors/villagers.ts';
import { WanderersView } from './actors/wanderers.ts';
import { paintDangerFills, paintDangerMarks, paintHazards } from './attacks/telegraphs.ts';
import { BellReach } from './bell/reach.ts';
import { isRoomHeld, RingView } from './bell/ring.ts';
import { Flourishes } from './duel/flourishes.ts';
import { EchoView } from './echo/echo.ts';
import { burstsFor } from './effects/bursts.ts';
import { Footwork } from './effects/footwork.ts';
import { monsterBursts } from './effects/monsterBursts.ts';
import { Particles } from './effects/particles.ts';
import { Quake } from './effects/quake.ts';
import { roomRuleBursts } from './effects/roomRuleBursts.ts';
import { unsealing } from './effects/thingBursts.ts';
import type { Picture } from './paint/picture.ts';
import { PaintedScene } from './paintedScene.ts';
import { paintDuelLight, paintFloorLight, paintLanternGlow } from './scenery/air.ts';
import { Horizon, paintBackdrop, paintForeground } from './scenery/backdrop.ts';
import { paintMotes } from './scenery/motes.ts';
import { RegionFade } from './scenery/regionFade.ts';
import { sceneryOf } from './scenery/scenery.ts';
import { paintStreetLight, paintVillage } from './scenery/village.ts';
import { SpellsView } from './spells/spells.ts';
import { BarriersView } from './things/barriers.ts';
import { BoxesView } from './things/boxes.ts';
import { paintDevices } from './things/devices.ts';
import { paintDoorSigns, paintPrizeDue } from './things/doorSigns.ts';
import { paintDraught } from './things/draught.ts';
import { paintFixtures } from './things/fixtures.ts';
import { paintLedgers } from './things/ledgers.ts';
import { paintMarketDevices } from './things/marketDevices.ts';
import { paintPickups } from './things/pickups.ts';
import { paintRoomRule } from './things/roomRule.ts';
import { paintSecret } from './things/secret.ts';
import { paintShots } from './things/shots.ts';
import { paintStalks } from './things/stalks.ts';
import { paintWaters } from './things/waters.ts';

/** How much of the hero's effects the thickest crowd takes away. */
const CROWD_FADES_EFFECTS = 0.4;

/** The world, in layer order. */
export class PlayScene extends PaintedScene {
  private readonly timeline = new ActorTimeline();
  private readonly quake = new Quake();
  private readonly horizon = new Horizon();
  private readonly regionFade = new RegionFade();
  private readonly hero = new HeroView(this.timeline);
  private readonly monsters = new MonstersView(this.timeline);
  private readonly spells = new SpellsView();
  private readonly echo = new EchoView();
  private readonly wanderers = new WanderersView();
  private readonly boxes = new BoxesView();
  private readonly barriers = new BarriersView((barrier, now) => this.particles.add(now, unsealing(barrier)));
  private readonly particles = new Particles();
  private readonly flourishes = new Flourishes();
  private readonly footwork = new Footwork(this.timeline);
  private readonly crowding = new Crowding();
  private readonly reach = new BellReach();
  private readonly ring = new RingView(this.monsters);

  override view(): Rect {
    const { viewport, world, nowMs } = this.context.game;
    if (!world.place) return super.view();
    const { centre, size, zoom } = viewport;
    const shake = this.context.comfort.noShake ? { x: 0, y: 0 } : this.quake.offset(nowMs);
    return boxAround({ x: centre.x + shake.x, y: centre.y + shake.y }, { w: size.w / zoom, h: size.h / zoom });
  }

  protected hear(event: GameEvent): void {
    const { game } = this.context;
    this.quake.hear(event, game.content);
    this.ring.hear(event, game);
    // The bell's turn is played on its stage, and the room hears only how it ends.
    if (bellDuelOf(game.world)) return;
    this.timeline.hear(event, game);
    this.spells.hear(event, game);
    this.echo.hear(event, game);
    this.boxes.hear(event);
    this.barriers.hear(event);
    this.particles.add(event.t, [...burstsFor(event, game), ...monsterBursts(event, game), ...roomRuleBursts(event)]);
    this.particles.add(event.t, this.flourishes.hear(event, game));
  }

  protected paint(picture: Picture): void {
    const { place } = picture.game.world;
    if (place) this.paintPlace(picture, place);
  }

  private paintPlace(picture: Picture, place: Place): void {
    const { game } = picture;
    const scenery = sceneryOf(game.content, place.map, place.land?.seed ?? game.world.run?.seed ?? '');
    const regions = this.regionFade.follow(picture, place);
    this.timeline.follow(picture.now, isRoomHeld(game));
    const held = { ...picture, now: this.timeline.roomMs(picture.now) };
    const heroAt = this.hero.feetAt(picture, place);
    const crowding = this.crowding.follow(picture, place);
    const subdued = { ...picture, pen: picture.pen.faded(1 - CROWD_FADES_EFFECTS * crowding) };
    this.particles.add(picture.now, this.footwork.follow(picture, place));

    paintBackdrop(held, regions, this.horizon.follow(picture, place), scenery.openParts(picture));
    scenery.paintBehind(held, regions);
    if (place.land) paintVillage(picture, place);
    paintCrowdShade(picture, crowding);
    paintLanternGlow(picture, heroAt);
    this.spells.paint(subdued, place, 'behind');
    paintWaters(picture);
    scenery.paintTerrain(picture);
    paintFloorLight(picture, place.avatar.body, heroAt);
    if (place.land) {
      paintStreetLight(picture);
      paintShrine(picture, place, heroAt);
      paintVillagers(picture, place);
      this.wanderers.paint(picture, place);
    }
    paintSecret(picture, place);
    paintRoomRule(held, place, heroAt);
    paintMarketDevices(picture);
    paintDevices(picture, place);
    paintLedgers(picture, place);
    paintStalks(picture, place);
    paintFixtures(picture, place);
    paintDoorSigns(picture, place);
    paintDraught(picture, place, heroAt);
    this.boxes.paint(picture, place);
    this.barriers.paint(picture, place);
    this.spells.paint(picture, place, 'floor');
    this.spells.paint(picture, place, 'companions');
    this.reach.paint(picture, place);
    // Under the crowd, which would otherwise all turn one red.
    paintDangerFills(picture, place);
    this.monsters.paint(picture, place, 'crowd', crowding);
    paintPickups(picture, place);
    paintDuelLight(picture, heroAt);
    if (!bellDuelOf(game.world)) this.flourishes.paint(picture);
    this.monsters.paint(picture, place, 'duelists');
    this.spells.paint(subdued, place, 'air');
    paintShots(subdued, place);
    paintClearing(picture, heroAt, crowding);
    this.ring.paintBursts(picture);
    this.particles.paint(subdued, 'behind');
    this.echo.paint(picture, place);
    this.monsters.paint(picture, place, 'attackers', crowding);
    paintStatusIcons(picture, place);
    paintDangerMarks(picture, place);
    this.hero.paint(picture, place);
    paintHeroStatuses(held, heroAt);
    paintPrizeDue(picture, place, heroAt);
    paintPointer(picture, heroAt, crowding);
    this.particles.paint(picture, 'front');
    paintHazards(held, place);
    if (!picture.comfort.reducedMotion) paintMotes(held, regions);
    paintForeground(picture, regions, picture.view.x);
    this.ring.paint(picture, place);
  }
}
