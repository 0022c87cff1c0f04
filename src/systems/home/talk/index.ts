export {
  greetReturn,
  hearVillagers,
  peopleWithNews,
  speakAtEntrance,
  speakAtFall,
  speakWhenFound,
  speakWhenFreed,
  talk,
} from './moments.ts';
