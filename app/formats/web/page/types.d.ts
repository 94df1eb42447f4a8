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
  name: string;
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

export interface Setup {
  fileName: string;
  texts: Record<string, string>;
  buttons: PageButton[];
  goals: Hint[];
  /** Degrees anticlockwise from the right. */
  heading: number;
  colors: Record<"background" | "player" | "ball" | "text", string>;
  pictures: string[];
  balls: number[];
  /** Each outline is x, y, x, y and so on. */
  grounds: { color: string; outlines: number[][] }[];
  wallLooks: WallLook[];
  /** Indexes in `wallLooks`, in the level's order, as are the next two lists. */
  walls: (number | null)[];
  markers: ({ picture: number; radius: number; ownImage: boolean } | null)[];
  zones: ({ color: string; picture: number | null } | null)[];
  /** The colour of each name. */
  keys: Record<string, string>;
}
