import { ProtocolError } from '@modelcontextprotocol/client';
import { Injectable } from '@nestjs/common';
import type { Json } from '@toolwarden/contracts';
import type { Caller } from '../callers/callers';
import { Guardrails } from '../guardrails/guardrails';
import type { Screening } from '../guardrails/screening';
import type { Fields } from '../upstreams/audience';
import { Stop } from './stops';

interface Ran {
  tool_name: string;
  decision_id: string | undefined;
}

/** Applies the guardrails to what comes back from a call, before a model can read it. */
@Injectable()
export class ResultGuard {
  constructor(private readonly guardrails: Guardrails) {}

  result(caller: Caller, ran: Ran, result: Fields): Promise<Fields> {
    return this.screen(caller, ran, result, (screening) => screening.result(result as Json));
  }

  /** For JSON that is no part of the protocol. */
  data<Value>(caller: Caller, ran: Ran, value: Value): Promise<Value> {
    return this.screen(caller, ran, value, (screening) => screening.data(value as Json));
  }

  async error(caller: Caller, ran: Ran, error: ProtocolError): Promise<ProtocolError> {
    const given = { message: error.message, data: error.data };
    const screened = await this.data(caller, ran, given);
    return screened === given ? error : new ProtocolError(error.code, screened.message, screened.data);
  }

  private async screen<Value>(
    caller: Caller,
    ran: Ran,
    given: Value,
    look: (screening: Screening) => Json,
  ): Promise<Value> {
    const { value, objection } = await this.guardrails
      .screen(caller, { ...ran, stage: 'mcp' }, given, (screening) => look(screening) as Value)
      .catch(() => Promise.reject(Stop.failure('the call has run, but its result could not be checked')));
    if (!objection) return value;
    const reason = `the call has run, but its result is withheld: ${objection}`;
    throw Stop.because(false, { reason, decision_id: ran.decision_id, reason_code: 'guardrail' });
  }
}
