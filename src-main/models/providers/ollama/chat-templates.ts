// Ollama recognises few Hugging Face chat templates, and its fallback silently drops the system text.
import type { CHAT_TEMPLATE_NAMES } from '@shared/model';

export type ChatTemplateName = (typeof CHAT_TEMPLATE_NAMES)[number];

/** `stop` ends a turn, and also tells the family's own template from the others. */
export const CHAT_TEMPLATES: Record<ChatTemplateName, { template: string; stop: string }> = {
  chatml: {
    template:
      '{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n',
    stop: '<|im_end|>',
  },
  // As Qwen3 and SmolLM3 are trained: an empty thought turns thinking off. A last message of its own is left open.
  'chatml-thinking': {
    template:
      '{{ range $at, $_ := .Messages }}{{ $last := eq (len (slice $.Messages $at)) 1 }}<|im_start|>{{ .Role }}\n' +
      '{{ if .Thinking }}<think>{{ .Thinking }}</think>\n{{ end }}{{ .Content }}' +
      '{{ if not (and $last (eq .Role "assistant")) }}<|im_end|>\n{{ end }}' +
      '{{ if and $last (ne .Role "assistant") }}<|im_start|>assistant\n<think>\n{{ if not $.Think }}\n</think>\n{{ end }}{{ end }}{{ end }}',
    stop: '<|im_end|>',
  },
  llama3: {
    template:
      '{{ range .Messages }}<|start_header_id|>{{ .Role }}<|end_header_id|>\n\n{{ .Content }}<|eot_id|>{{ end }}' +
      '<|start_header_id|>assistant<|end_header_id|>\n\n',
    stop: '<|eot_id|>',
  },
  gemma: {
    template: '{{ range .Messages }}<start_of_turn>user\n{{ .Content }}<end_of_turn>\n{{ end }}<start_of_turn>model\n',
    stop: '<end_of_turn>',
  },
  phi3: {
    template: '{{ range .Messages }}<|{{ .Role }}|>\n{{ .Content }}<|end|>\n{{ end }}<|assistant|>\n',
    stop: '<|end|>',
  },
  granite: {
    template:
      '{{ range .Messages }}<|start_of_role|>{{ .Role }}<|end_of_role|>{{ .Content }}<|end_of_text|>\n{{ end }}' +
      '<|start_of_role|>assistant<|end_of_role|>',
    stop: '<|start_of_role|>',
  },
};

export function familyOfTemplate(jinja: string): ChatTemplateName | undefined {
  const names = Object.keys(CHAT_TEMPLATES) as ChatTemplateName[];
  const family = names.find((name) => jinja.includes(CHAT_TEMPLATES[name].stop));
  return family === 'chatml' && jinja.includes('enable_thinking') ? 'chatml-thinking' : family;
}
