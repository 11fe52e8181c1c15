// Pictures are written as the window's own chart elements, and kept as plain data.
import type { Picture, Shape } from '@shared/review/paper';
import { Children, Fragment, type ReactNode, createElement, isValidElement } from 'react';

type Props = { children?: ReactNode } & Shape['attributes'];

export function shapesOf(drawing: ReactNode): Picture['drawing'] {
  return Children.toArray(drawing).flatMap((node) => {
    if (!isValidElement<Props>(node)) return String(node as string | number);
    const { children, ...attributes } = node.props;
    // The chart elements are plain functions of their properties.
    if (typeof node.type === 'function') return shapesOf((node.type as (props: Props) => ReactNode)(node.props));
    if (node.type === (Fragment as unknown)) return shapesOf(children);
    return { tag: node.type as Shape['tag'], attributes, children: shapesOf(children) };
  });
}

export function drawShapes(shapes: Picture['drawing']): ReactNode[] {
  return shapes.map((shape, key) =>
    typeof shape === 'string'
      ? shape
      : createElement(shape.tag, { ...shape.attributes, key }, ...drawShapes(shape.children)),
  );
}
