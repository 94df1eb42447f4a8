// What page_setup.cpp writes. A picture is an index in `pictures`, and a thing on a hidden layer is null.

export interface WallLook {
  color: string;
  thick: boolean;
  dashed: boolean;
  picture: number;
  /** Its picture goes on into the next wall. */
  continuous: boolean;
}

export interface PageButton {
  /** The level's. Absent for one that only steers. */
  name?: string;
  /** The arrow that it stands for, on a ladder. */
  steers?: "Up" | "Down";
  title: string;
  /** What it does, for the first card. */
  action: string;
  side: "left" | "middle" | "right";
  key: string;
  keyLabel: string;
  /** Its own key, and those that stand for it. */
  keys: string[];
}

export interface Hint {
  text: string;
  picture?: number;
}

export interface CounterLook {
  name: string;
  color: string;
  /** Something gives it, or a door needs it. */
  isKey: boolean;
  /** The number that the end asks for, or of coins all that there are, or else 0. */
  goal: number;
}

export interface PageSetup {
  fileName: string;
  texts: Record<string, string>;
  buttons: PageButton[];
  counters: CounterLook[];
  pictures: string[];
  levels: LevelSetup[];
  /** Where the text of each level ends, in bytes. */
  ends: number[];
  /** The text of the campaign that those belong to, if they do. */
  campaign?: string;
}

/** All that holds in the level that is being played. */
export type Setup = LevelSetup & PageSetup;

export interface LevelSetup {
  goals: Hint[];
  /** Degrees anticlockwise from the right. */
  heading: number;
  /** The player is a platformer, and has ladders. */
  climbs: boolean;
  showsHealth: boolean;
  /** What the game's own screen shows, measured from the player. */
  cameraFrame?: { x: number; y: number; width: number; height: number };
  colors: Record<
    | "background"
    | "outside"
    | "floor"
    | "lowFloor"
    | "levelFloor"
    | "highFloor"
    | "player"
    | "checkpoint"
    | "ball"
    | "text",
    string
  >;
  balls: number[];
  /** Each outline is x, y, x, y and so on. */
  grounds: { color: string; outlines: number[][] }[];
  wallLooks: WallLook[];
  /** Indexes in `wallLooks`, in the level's order, as are the next three lists. */
  walls: (number | null)[];
  floors: ({ picture: number | null; ceilingPicture: number | null; liftColor?: string } | null)[];
  markers: ({ picture: number; radius: number; ownImage: boolean } | null)[];
  zones: ({ color: string; picture: number | null } | null)[];
}
