// @ts-nocheck: Phaser's sources have no types, and only the build's alias finds them.
// The parts of Phaser that the game uses, from its own sources. Add here what `src/` newly names as a value.
// Each of these registers itself as a plugin, and a scene does not start without them.
require('phaser/src/events/EventEmitter');
require('phaser/src/cameras/2d/CameraManager');
require('phaser/src/gameobjects/GameObjectCreator');
require('phaser/src/gameobjects/GameObjectFactory');
require('phaser/src/scene/ScenePlugin');
require('phaser/src/gameobjects/DisplayList');
require('phaser/src/gameobjects/UpdateList');

module.exports = {
  ...require('phaser/src/const'),
  BlendModes: require('phaser/src/renderer/BlendModes'),
  Game: require('phaser/src/core/Game'),
  GameObjects: { GameObject: require('phaser/src/gameobjects/GameObject') },
  Scale: require('phaser/src/scale/const/SCALE_MODE_CONST'),
  Scene: require('phaser/src/scene/Scene'),
  Textures: require('phaser/src/textures'),
  TintModes: require('phaser/src/renderer/TintModes'),
};
