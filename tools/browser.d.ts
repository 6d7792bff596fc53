// What the browser's scripts take for granted: the parts of htmx that they use, and the events that they listen for.

declare const htmx: {
  process(element: Element): void;
  trigger(element: Element, event: string): void;
  ajax(method: string, action: string, options: { target: string }): Promise<void>;
  swap(what: { sourceElement: Element; target: Element; text: string; swap: string }): Promise<void>;
};

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A message on the socket, as docs/web-code.md describes it. */
/** Fractions of a map's width and height. */
type MapPoint = [number, number];
/** By each map's picture, and then by each character's id. */
type Places = Record<string, Record<string, MapPoint>>;
type MapPing = { map: string; at: MapPoint; by: string };
type MapNews = { places?: Places; pings?: MapPing[]; unmoved?: string };
type Pointing = { move: { map: string; who: number; at: MapPoint | null } } | { ping: { map: string; at: MapPoint } };

interface News {
  revision: number;
  role: string;
  prompts?: string;
  /** The stamp and HTML of each entry that is new or has changed. */
  entries?: [string, string][];
  /** The HTML of each `data-part` that has changed, by its id. */
  [part: string]: unknown;
}

interface Trouble {
  trouble: string;
  salvage: boolean;
}

/** An action as it was sent, so that a repeat of it can carry the same id. */
interface LabelledRequest {
  action: string;
  body: string;
  id: string;
  time: number;
  retried: number;
  state: "sent" | "answered" | "lost";
}

/** htmx's record of a request. `read` is added by reading.js, and `labelled` by actions.js. */
interface RequestContext {
  sourceElement: HTMLElement;
  target: Element;
  swap: string;
  request: { action: string; headers: Record<string, string | number | undefined>; body: FormData };
  read: number;
  labelled?: LabelledRequest;
}

interface AnsweredContext extends RequestContext {
  response: { status: number; headers: Headers };
  text: string;
}

type EventAt<Target> = Event & { target: Target };

/** The page's own events, and those of the browser whose target is known. */
interface PageEvents {
  click: MouseEvent & EventAt<HTMLElement>;
  mousedown: MouseEvent & EventAt<HTMLElement>;
  pointerdown: PointerEvent & EventAt<HTMLElement>;
  keydown: KeyboardEvent & EventAt<HTMLElement>;
  dragover: DragEvent & { dataTransfer: DataTransfer };
  drop: DragEvent & { dataTransfer: DataTransfer };
  paste: ClipboardEvent & { clipboardData: DataTransfer };
  input: EventAt<Control>;
  change: EventAt<Control>;
  invalid: EventAt<Control>;
  reset: EventAt<HTMLFormElement>;
  submit: SubmitEvent & EventAt<HTMLFormElement>;
  "htmx:config:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:before:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:after:request": CustomEvent<{ ctx: AnsweredContext }>;
  "htmx:after:swap": CustomEvent<{ ctx: AnsweredContext }>;
  "htmx:error": CustomEvent<{ ctx?: RequestContext }>;
  "risus:news": CustomEvent<News>;
  "risus:places": CustomEvent<Places>;
  "risus:ping": CustomEvent<MapPing>;
  "risus:unmoved": CustomEvent<string>;
  "risus:changed": CustomEvent<News>;
  "risus:told": CustomEvent<{ stamp: string; kind?: string; mine: boolean }>;
  "risus:dropped": EventAt<HTMLFormElement>;
  "risus:settled": EventAt<HTMLFormElement>;
}

interface Document {
  addEventListener<Name extends keyof PageEvents>(
    name: Name,
    listener: (event: PageEvents[Name]) => unknown,
    capture?: boolean,
  ): void;
}

interface HTMLElement {
  addEventListener<Name extends keyof PageEvents>(
    name: Name,
    listener: (event: PageEvents[Name]) => unknown,
    capture?: boolean,
  ): void;
}

interface HTMLFormElement {
  addEventListener<Name extends keyof PageEvents>(
    name: Name,
    listener: (event: PageEvents[Name]) => unknown,
    capture?: boolean,
  ): void;
}

interface HTMLDialogElement {
  addEventListener<Name extends keyof PageEvents>(
    name: Name,
    listener: (event: PageEvents[Name]) => unknown,
    capture?: boolean,
  ): void;
}
