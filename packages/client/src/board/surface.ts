import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { onFontLoad } from './canvas-texture.ts';
import { TextureCache } from './texture-cache.ts';
import { onThemeChange } from './theme.ts';

/** Draws one frame, and says whether an animation needs another. */
export type Scene = (now: number) => boolean;

export type Box = Record<'x' | 'y' | 'width' | 'height', number>;

/** A canvas that is drawn when asked to, once a frame at most, and otherwise costs nothing. */
export class Surface {
  readonly stage = new Container();
  readonly textures = new TextureCache();
  readonly #renderer: Renderer;
  #scene: Scene | undefined;
  #frame = 0;

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    renderer.canvas.addEventListener('webglcontextrestored', () => this.redraw());
    onThemeChange(() => this.#repaint());
    onFontLoad(() => this.#repaint());
  }

  static async create(): Promise<Surface> {
    // Pixi's system ticker would wake the page sixty times a second. It only frees textures, which we do ourselves.
    Ticker.system.autoStart = false;
    const options = {
      backgroundAlpha: 0,
      autoDensity: true,
      skipExtensionImports: true,
      width: 1,
      height: 1,
    };
    return new Surface(await autoDetectRenderer({ ...options, preference: ['webgl', 'canvas'] }));
  }

  /** Shows a scene in `host` until the returned function is called. */
  mount(host: HTMLElement, scene: Scene): () => void {
    const { canvas } = this.#renderer;
    canvas.setAttribute('aria-hidden', 'true');
    host.append(canvas);
    this.#scene = scene;
    return () => {
      this.#scene = undefined;
      canvas.remove();
      for (const child of this.stage.removeChildren()) child.destroy({ children: true });
      this.#renderer.render(this.stage);
    };
  }

  /** Draws at once: resizing blanks the canvas, and waiting for the next frame would show a flicker. */
  resize(width: number, height: number): void {
    this.#renderer.resize(Math.max(1, width), Math.max(1, height), devicePixelRatio);
    this.#draw();
  }

  /** Shows only what is drawn inside these boxes. */
  clipTo(boxes: readonly Box[]): void {
    const outlines = boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`);
    this.#renderer.canvas.style.clipPath = `path("${outlines.join('')}")`;
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #repaint(): void {
    this.textures.invalidate();
    this.redraw();
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.textures.startFrame();
    const moving = this.#scene?.(performance.now());
    this.#renderer.render(this.stage);
    if (moving) this.redraw();
  }
}
