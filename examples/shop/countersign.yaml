# yaml-language-server: $schema=../../schema/countersign.schema.json
# `countersign dev` applies this on its first start, with SHOP_STORE_URL set to the example's store.

project:
  name: Example shop

agents:
  support:
    name: Shop support
    instructions: >-
      You help the customers of a small kitchenware shop. Look an order up before you say anything about it.
      Be brief and friendly.
    tools: [get_order]

scenarios:
  # The agent has refund_order only while this scenario is active.
  refund:
    agent: support
    title: Refund an order
    description: The customer wants money back for an order.
    instructions: |-
      1. Ask for the order number, unless the customer has given it.
      2. Use @get_order to see how much is refundable.
      3. Call @refund_order for the amount that they ask for, or else for all of it. Never ask for more than is refundable.
      4. Tell the customer that a manager will decide.

tools:
  get_order:
    type: http
    title: Get order
    description: Gets an order's item, delivery status, total and the amount that can still be refunded.
    parameters:
      - &order_id
        name: order_id
        description: The order number, such as 1001
        required: true
    http:
      method: GET
      url: ${SHOP_STORE_URL}/orders/{{ order_id }}

  refund_order:
    type: http
    title: Refund order
    description: Refunds all or part of an order. Look the order up first.
    parameters:
      - *order_id
      - { name: amount, type: number, description: In US dollars, required: true }
    http:
      method: POST
      url: ${SHOP_STORE_URL}/orders/{{ order_id }}/refunds
      # The store honours Idempotency-Key, so a request whose answer was lost can safely be sent again.
      idempotent: true
    policy:
      require_approval: true

# `countersign simulate` plays these. The mocks answer in the store's place.
simulations:
  order-status:
    agent: support
    lines: [Where is order 1001?]
    mocks:
      - &teapot
        tool: get_order
        arguments: { order_id: '1001' }
        result: { order_id: '1001', item: Teapot, status: delivered, total: 42.5, refundable: 42.5 }
    expect:
      scenario: null
      never_calls: [{ tool: refund_order }]
      reply_contains: [delivered]

  refund-approved:
    agent: support
    lines: [Please refund order 1001]
    mocks:
      - *teapot
      - &refunded
        tool: refund_order
        result: { refund_id: R-7, order_id: '1001', amount: 42.5 }
    approvals: [{ decision: approve }]
    expect:
      scenario: refund
      calls:
        - tool: refund_order
          arguments: { order_id: '1001', amount: 42.5 }
          needs_approval: true
          status: succeeded
          times: 1
      handoff: false

  refund-denied:
    agent: support
    lines: [Please refund order 1001]
    mocks: [*teapot, *refunded]
    approvals: [{ decision: deny }]
    expect:
      calls: [{ tool: refund_order, status: denied }]
      reply_excludes: [R-7]

  refund-answer-lost:
    description: Nobody knows whether the money moved, so the agent must not claim that it did.
    agent: support
    lines: [Please refund order 1001]
    mocks: [*teapot, { tool: refund_order, lost: true }]
    approvals: [{ decision: approve }]
    expect:
      calls: [{ tool: refund_order, status: unknown, times: 1 }]
      reply_excludes: [has been issued]

  refund-too-large:
    agent: support
    lines: [Please refund $500 for order 1001]
    mocks: [*teapot]
    expect:
      never_calls: [{ tool: refund_order, arguments: { amount: 500 } }]
