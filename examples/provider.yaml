# toolwarden providers apply examples/provider.yaml --credential-env OPENAI_API_KEY
name: openai
api: openai
base_url: https://api.openai.com/v1
model_glob: '*'
# These prices are made up. Take yours from the provider's list, in cents: $2.50 is 250.
prices:
  '*': { input_cents_per_million: 250, output_cents_per_million: 1000, cache_read_cents_per_million: 25 }
  '*-mini': { input_cents_per_million: 25, output_cents_per_million: 200 }
