import { messageOf } from '@shared/errors';
import type { PDFDocumentProxy } from 'pdfjs-dist';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { openPdfBytes } from '../source/open-pdf';
import { useQuery } from '../state/query';
import { Loaded, Problem } from '../ui/Status';

const PIXELS_WIDE = 1200;

function Page({ pdf, number }: { pdf: PDFDocumentProxy; number: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<{ drawn: boolean; error?: string }>({ drawn: false });
  useEffect(() => {
    let current = true;
    const draw = async (): Promise<void> => {
      const page = await pdf.getPage(number);
      if (!current || !canvas.current) return;
      const viewport = page.getViewport({ scale: PIXELS_WIDE / page.getViewport({ scale: 1 }).width });
      Object.assign(canvas.current, { width: viewport.width, height: viewport.height });
      await page.render({ canvas: canvas.current, viewport }).promise;
      setState({ drawn: true });
    };
    draw().catch((cause: unknown) => setState({ drawn: true, error: messageOf(cause) }));
    return () => void (current = false);
  }, [pdf, number]);
  return (
    <figure aria-label={`Page ${number} of the paper`} aria-busy={!state.drawn}>
      <Problem>{state.error}</Problem>
      <canvas ref={canvas} />
    </figure>
  );
}

function Pages({ bytes }: { bytes: Uint8Array }): ReactNode {
  const [pdf, setPdf] = useState<PDFDocumentProxy>();
  const [error, setError] = useState<string>();
  const [first, turnTo] = useState(1);
  useEffect(() => {
    // pdf.js takes the bytes away from whoever gives them.
    const opening = openPdfBytes(bytes.slice());
    opening.then(setPdf, (cause: unknown) => setError(messageOf(cause)));
    return () =>
      void opening.then(
        (opened) => opened.destroy(),
        () => {},
      );
  }, [bytes]);
  if (!pdf) return <Problem>{error}</Problem>;
  const shown = [first, first + 1].filter((number) => number <= pdf.numPages);
  return (
    <>
      <div className="row">
        <button type="button" data-repeats disabled={first === 1} onClick={() => turnTo(first - 2)}>
          Previous
        </button>
        <span>
          {shown.length > 1 ? 'Pages' : 'Page'} {shown.join(' and ')} of {pdf.numPages}, as in the PDF
        </span>
        <button type="button" data-repeats disabled={first + 2 > pdf.numPages} onClick={() => turnTo(first + 2)}>
          Next
        </button>
      </div>
      <div className="columns paper-preview">
        {shown.map((number) => (
          <Page key={number} pdf={pdf} number={number} />
        ))}
      </div>
    </>
  );
}

/** The real PDF, printed in memory. */
export function PaperPreview(version: { run: string; signed?: number; signedBy?: string }): ReactNode {
  const query = useQuery('exchange.paper', version, 0);
  return (
    <Loaded query={query}>{(bytes) => <Pages key={`${version.signed} ${version.signedBy}`} bytes={bytes} />}</Loaded>
  );
}
