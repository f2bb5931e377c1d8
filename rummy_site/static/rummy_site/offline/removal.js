// Someone who removed the pack must not find that their installed app has fetched it again.

import { load, save } from "../storage.js";

const KEY = "pack-removed";

export const wasRemoved = () => load(KEY, false);

export const noteRemoved = (isRemoved) => save(KEY, isRemoved);
