import { messageOf, required } from '@shared/errors';
import type { PDFDocumentProxy, PDFPageProxy, PageViewport } from 'pdfjs-dist';
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { request } from '../state/api';
import { Problem } from '../ui/Status';
import { type Quoted, locate } from './locate';
import { openPdfBytes } from './open-pdf';

const PIXELS_WIDE = 1700;

type TextRun = Extract<Awaited<ReturnType<PDFPageProxy['getTextContent']>>['items'][number], { str: string }>;

interface Drawn {
  number: number;
  viewport: PageViewport;
  runs: TextRun[];
}

async function openPdf(hash: string): Promise<PDFDocumentProxy> {
  return openPdfBytes(required(await request('documents.bytes', { hash }), 'the document'));
}

const ruler = required(new OffscreenCanvas(1, 1).getContext('2d'), 'a canvas');

/** pdf.js gives only a whole run's width, so a place within it is estimated from a common font's proportions. */
function boxOf(
  { str, transform, width, height }: TextRun,
  start: number,
  end: number,
  viewport: PageViewport,
): CSSProperties {
  const [a = 1, b = 0, , , x = 0, y = 0] = transform as number[];
  const [cos, sin] = [a / Math.hypot(a, b), b / Math.hypot(a, b)];
  const corner = (offset: number, rise: number): number[] => {
    const along = (width * ruler.measureText(str.slice(0, offset)).width) / ruler.measureText(str).width;
    return viewport.convertToViewportPoint(x + along * cos - rise * sin, y + along * sin + rise * cos) as number[];
  };
  const [[x1 = 0, y1 = 0], [x2 = 0, y2 = 0]] = [corner(start, -0.25 * height), corner(end, 0.9 * height)];
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return {
    left: share(Math.min(x1, x2), viewport.width),
    top: share(Math.min(y1, y2), viewport.height),
    width: share(Math.abs(x2 - x1), viewport.width),
    height: share(Math.abs(y2 - y1), viewport.height),
  };
}

export function PdfPage({ hash, number, quoted }: { hash: string; number: number; quoted: Quoted[] }): ReactNode {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [drawn, setDrawn] = useState<Drawn>();
  const [error, setError] = useState<string>();
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const opening = openPdf(hash);
    opening.then(setPdf, (cause: unknown) => setError(messageOf(cause)));
    return () =>
      void opening.then(
        (opened) => opened.destroy(),
        () => {},
      );
  }, [hash]);

  useEffect(() => {
    let current = true;
    const draw = async (opened: PDFDocumentProxy): Promise<void> => {
      const page = await opened.getPage(number);
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: PIXELS_WIDE / Math.max(width, height / 2) });
      // Drawn out of sight, so that turning pages quickly never has two drawings on one canvas.
      const sheet = Object.assign(document.createElement('canvas'), { width: viewport.width, height: viewport.height });
      const [{ items }] = await Promise.all([page.getTextContent(), page.render({ canvas: sheet, viewport }).promise]);
      if (!current || !canvas.current) return;
      Object.assign(canvas.current, { width: sheet.width, height: sheet.height })
        .getContext('2d')
        ?.drawImage(sheet, 0, 0);
      setDrawn({ number, viewport, runs: items.filter((item) => 'str' in item) });
    };
    if (pdf) draw(pdf).catch((cause: unknown) => current && setError(messageOf(cause)));
    return () => void (current = false);
  }, [pdf, number]);

  useEffect(() => {
    canvas.current?.parentElement?.querySelector('mark')?.scrollIntoView({ block: 'center' });
  }, [drawn]);

  const boxes =
    drawn?.number === number
      ? quoted.flatMap((each) =>
          [
            ...locate(
              drawn.runs.map(({ str }) => str),
              each,
            ),
          ].map(([index, { start, end }]) =>
            boxOf(required(drawn.runs[index], 'the text'), start, end, drawn.viewport),
          ),
        )
      : [];
  return (
    <section
      className="pdf"
      aria-label={`Page ${number}, as printed`}
      aria-busy={drawn?.number !== number}
      tabIndex={0}
    >
      <Problem>{error && `The page could not be drawn: ${error}`}</Problem>
      <div>
        <canvas ref={canvas} />
        {boxes.map((box, index) => (
          <mark key={index} style={box} />
        ))}
      </div>
    </section>
  );
}
