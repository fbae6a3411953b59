export { Messages } from "./messages";
export { SaveStatus } from "./save-status";
