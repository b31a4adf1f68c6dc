export { multiplySparse } from './similarity';
export * from './distance';
export * from './nearest';
