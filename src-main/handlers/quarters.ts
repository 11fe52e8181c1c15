import { Refusal } from '@shared/errors';
import { discardSuccessors, entityHistory, findSuccessor, rollForward } from '../review';
import { getEntity } from '../store/entities';
import { addIndicator, listIndicators, removeIndicator } from '../store/quarters';
import { findRunId, localRunFacts } from '../store/runs';
import type { Handlers } from './types';

export const quarterHandlers: Handlers<'quarters' | 'indicators'> = {
  'quarters.entity': ({ run }, { db }) => {
    const { entity_id } = localRunFacts(db, findRunId(db, run));
    return entity_id ? getEntity(db, entity_id) : null;
  },
  'quarters.successor': findSuccessor,
  'quarters.discard': (_, app) => discardSuccessors(app),
  'quarters.roll': rollForward,
  'quarters.history': ({ entity }, { db }) => entityHistory(db, entity),
  'indicators.list': ({ entity }, { db }) => listIndicators(db, entity),
  'indicators.add': ({ entity, indicator }, { db }) => {
    if (!getEntity(db, entity).figures?.some(({ id }) => id === indicator.figure))
      throw new Refusal(`The entity has no key figure ${indicator.figure}.`);
    addIndicator(db, entity, indicator);
  },
  'indicators.remove': ({ id }, { db }) => removeIndicator(db, id),
};
