export { agreesToWrites } from "./actions";
export { CareBanners } from "./CareBanners";
