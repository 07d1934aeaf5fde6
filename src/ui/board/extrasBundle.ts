export { Log } from './log/Log';
export { Motion } from './motion/Motion';
export { Detail } from '../play/prompt/Detail';
export { Tip } from './touch/Tip';
